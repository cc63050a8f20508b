#include "games/squad/model/seat_model.h"

#include "base/snapshot.h"
#include "games/squad/model/sounds.h"
#include "games/squad/model/squad_model.h"
#include "games/squad/words/squad_words.h"
#include "platform/audio/audio.h"

using namespace Qt::StringLiterals;

namespace numberyard::squad {

SeatModel::SeatModel(const GameContext& context)
    : m_context(context), m_sceneEnd(context.ticker, [this] { endScene(); }) {
    connect(&m_board, &BoardModel::acted, this, &SeatModel::act);
    connect(&m_board, &BoardModel::picked, this, [this] { cue(u"select"_s); });
    connect(&m_play, &PlayModel::acted, this, &SeatModel::act);
    context.audio.prepare({u"common/sounds"_s, u"squad/sounds"_s});
}

std::optional<Result> SeatModel::result() const {
    return m_scene == Scene::None ? m_shown.sight.view.result : std::nullopt;
}

QString SeatModel::ending() const {
    const std::optional<Result> end = result();
    return end ? titleOf(*end, false) + u' ' + reasonFor(*end) : QString();
}

QString SeatModel::winner() const {
    const std::optional<Side> side = result().value_or(Result{}).winner;
    return side ? snapshot::textOf(*side) : QString();
}

void SeatModel::cue(const QString& name) const {
    m_context.audio.play(u"squad/sounds/"_s + name, volumeOf(name));
}

void SeatModel::typeDigit(int digit) {
    if (digit >= 1 && digit <= 3)
        m_play.pick(u"red"_s, snapshot::textOf(weapons.at(static_cast<std::size_t>(digit - 1))));
}

void SeatModel::playAgain() {
    m_report.again = result().has_value();
    emit reportChanged();
}

QJsonObject SeatModel::report() const {
    return snapshot::save(m_report);
}

void SeatModel::act(const Action& action) {
    if (m_held || m_scene != Scene::None || !m_shown.sight.view.awaited[Side::Red])
        return;
    if (m_report.number > m_latest.taken) {
        if (m_shown.sight.view.phase == Phase::SetUp)
            m_queued << action;
        return;
    }
    m_report = {m_shown.match, m_latest.taken + 1, m_shown.sight.moment(), action};
    emit reportChanged();
}

void SeatModel::follow(const QJsonObject& json) {
    std::optional<SeatPart> part = snapshot::load<SeatPart>(json);
    if (!part || !part->sight.complete())
        return;
    if (part->match != m_latest.match) {
        m_report = {part->match};
        m_queued.clear();
        m_sceneEnd.stop();
        m_scene = Scene::None;
        m_shown = *part;
        m_board.wipe();
        refresh();
        if (isSeated())
            cue(u"shuffle"_s);
    }
    m_latest = *part;
    catchUp();
    // Said again until it is taken, in case it went with a link that broke.
    if (m_report.number > m_latest.taken || m_report.again)
        emit reportChanged();
    else if (!m_queued.isEmpty())
        act(m_queued.takeFirst());
}

void SeatModel::catchUp() {
    if (m_scene != Scene::None || (m_latest.sight == m_shown.sight && m_latest.rival == m_shown.rival))
        return;
    const Sight& sight = m_latest.sight;
    const bool onwards = sight.moment() != m_shown.sight.moment();
    if (onwards && sight.duel) {
        // The board stays as it was meanwhile, so that it gives nothing away.
        m_afterDuel = m_latest;
        m_scene = Scene::Duel;
        m_sceneEnd.start(SquadModel::duelTime);
        m_play.showDuel(DuelCard::of(*sight.duel, sight.view.fighters.at(sight.duel->attacker).side));
    } else {
        m_shown = m_latest;
        if (onwards)
            cue(u"jump"_s);
    }
    refresh();
}

void SeatModel::endScene() {
    const bool duelled = std::exchange(m_scene, Scene::None) == Scene::Duel;
    if (duelled)
        m_shown = m_afterDuel;
    const std::optional<Result> end = m_shown.sight.view.result;
    if (duelled && end && end->ending == Ending::Flag) {
        m_scene = Scene::Flag;
        m_sceneEnd.start(SquadModel::flagTime);
    } else if (end) {
        cue(end->winner == Side::Red ? u"win"_s : u"lose"_s);
    }
    refresh();
    catchUp();
}

void SeatModel::refresh() {
    const Sight& sight = m_shown.sight;
    const Phase phase = sight.view.phase;
    const bool own = sight.view.awaited[Side::Red];
    const QString rival = rivalName(m_context.classmates, m_shown.rival);
    m_board.mark(sight.trail);
    m_board.show(sight.view,
                 m_scene == Scene::None && own && (phase == Phase::Moving || phase == Phase::SetUp));
    m_play.show({.scene = m_scene,
                 .blueName = rival,
                 .news = sight.duel ? verdictOf(*sight.duel) : QString(),
                 .thinking = !own && phase != Phase::Over,
                 .waiting = !own && phase != Phase::Over});
    emit changed();
}

} // namespace numberyard::squad
