#include "games/squad/model/pairs_model.h"

#include "base/snapshot.h"
#include "gamekit/lesson_taking.h"
#include "gamekit/pupil_cards.h"
#include "games/squad/words/squad_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::squad {
namespace {

constexpr Millis pairsPulse = 500;

} // namespace

PairsModel::PairsModel(const GameContext& context, const LessonChoices& lesson)
    : m_context(context), m_classic(chosenIn(lesson, u"rules"_s) == u"classic"),
      m_pulse(context.ticker, [this] { pulse(); }) {}

QString PairsModel::nameOfPupil(const QString& id) const {
    return rivalName(m_context.classmates, id);
}

QList<Card> PairsModel::cards() const {
    QList<Card> all;
    for (const Pupil& pupil : m_started ? QList<Pupil>() : m_context.classmates) {
        if (m_players.contains(pupil.id) && m_players.at(pupil.id).here)
            all << Card{pupil.id, pupil.shortName, pictureOf(pupil)};
    }
    const auto facesOf = [this](const auto& pairing) {
        QStringList faces;
        for (const Side side : {Side::Red, Side::Blue}) {
            const auto pupil = std::ranges::find(m_context.classmates, pairing.pupils[side], &Pupil::id);
            faces << (pupil == m_context.classmates.end() ? u"squad/blue/idle"_s : pictureOf(*pupil));
        }
        return faces.join(u' ');
    };
    for (const auto& [number, pairing] : m_pairings) {
        all << Card{
            QString::number(number),
            u"%1 – %2"_s.arg(nameOfPupil(pairing.pupils[Side::Red]), nameOfPupil(pairing.pupils[Side::Blue])),
            pairing.match.match().progress().result ? u"common/icons/check"_s : facesOf(pairing),
            number == m_watched};
    }
    return all;
}

QStringList PairsModel::names() const {
    const auto found = m_pairings.find(m_watched);
    if (found == m_pairings.end())
        return {};
    return {nameOfPupil(found->second.pupils[Side::Red]), nameOfPupil(found->second.pupils[Side::Blue])};
}

void PairsModel::start() {
    m_started = true;
    pairOff(0);
    pulse();
    emit changed();
}

void PairsModel::watch(const QString& key) {
    if (!m_pairings.contains(key.toInt()))
        return;
    m_watched = key.toInt();
    m_board.wipe();
    showWatched();
    emit changed();
}

void PairsModel::showWatched() {
    const Sight sight = m_pairings.at(m_watched).match.onlookersSight();
    m_board.mark(sight.trail);
    m_board.show(sight.view, false);
}

void PairsModel::pairOff(Millis wait) {
    QStringList waiting;
    for (const auto& [id, player] : m_players) {
        if (player.here && player.match == 0)
            waiting.insert(m_context.random.between(0, static_cast<int>(waiting.size())), id);
    }
    while (waiting.size() >= 2) {
        const QString red = waiting.takeLast();
        begin(red, waiting.takeLast());
    }
    if (!waiting.isEmpty() && m_context.ticker.now() - m_players.at(waiting.first()).since >= wait)
        begin(waiting.first(), {});
}

void PairsModel::begin(const QString& red, const QString& blue) {
    const std::uint64_t high = m_context.random.next();
    const RemoteMatch match(m_classic ? Rules::Classic : Rules::Memory,
                            (high << 32) | m_context.random.next());
    const Pairing& pairing = m_pairings.emplace(++m_lastMatch, Pairing{match, {{red, blue}}}).first->second;
    for (const Side side : sides) {
        if (const auto player = m_players.find(pairing.pupils[side]); player != m_players.end())
            player->second = {true, m_context.ticker.now(), m_lastMatch, side};
    }
    // A match stays on the board until both of its players have gone on to others.
    std::erase_if(m_pairings, [this](const auto& each) {
        return std::ranges::none_of(m_players,
                                    [&](const auto& player) { return player.second.match == each.first; });
    });
    if (!m_pairings.contains(m_watched))
        watch(QString::number(m_lastMatch));
    tell(m_lastMatch);
    emit changed();
}

void PairsModel::tell(int match) {
    Pairing& pairing = m_pairings.at(match);
    pairing.actedAt = m_context.ticker.now();
    if (match == m_watched)
        showWatched();
    if (pairing.match.match().progress().result)
        emit changed();
    QStringList pupils{pairing.pupils[Side::Red], pairing.pupils[Side::Blue]};
    pupils.removeAll(QString());
    emit partsChanged(pupils);
}

void PairsModel::hear(const QString& pupil, const QJsonObject& report) {
    const SeatReport told = snapshot::load<SeatReport>(report).value_or(SeatReport{});
    Player& player = m_players.try_emplace(pupil, Player{.here = false}).first->second;
    if (!std::exchange(player.here, true)) {
        player.since = m_context.ticker.now();
        emit changed();
    }
    if (player.match == 0 || told.match != player.match)
        return;
    Pairing& pairing = m_pairings.at(player.match);
    if (told.again && pairing.match.match().progress().result) {
        player = {.since = m_context.ticker.now()};
        emit partsChanged({pupil});
    } else if (told.number > pairing.taken[player.side]) {
        pairing.taken[player.side] = told.number;
        if (told.moment == pairing.match.onlookersSight().moment())
            pairing.match.act(player.side, told.action);
        tell(player.match);
    }
}

// Anyone can tap a rival's picture, so secrets go by the device as well as the name.
bool PairsModel::admits(const QString& pupil, const QString& device, const QStringList& all) {
    const auto player = m_players.find(pupil);
    if (player == m_players.end() || player->second.match == 0)
        return true;
    const Side side = player->second.side;
    Pairing& pairing = m_pairings.at(player->second.match);
    const auto fair = std::ranges::find_if(
        all, [&](const QString& each) { return pairing.shown.value(each, side) == side; });
    if (!all.contains(pairing.devices[side]) && fair != all.end()) {
        pairing.devices[side] = *fair;
        pairing.shown[*fair] = side;
    }
    return device == pairing.devices[side];
}

void PairsModel::miss(const QString& pupil) {
    if (const auto found = m_players.find(pupil); found != m_players.end()) {
        found->second.here = false;
        found->second.since = m_context.ticker.now();
        emit changed();
    }
}

bool PairsModel::isComputers(const Pairing& pairing, Side side) const {
    const auto player = m_players.find(pairing.pupils[side]);
    return player == m_players.end() ||
           (!player->second.here && m_context.ticker.now() - player->second.since >= patience);
}

QJsonObject PairsModel::partFor(const QString& pupil) const {
    const auto player = m_players.find(pupil);
    if (player == m_players.end() || player->second.match == 0)
        return snapshot::save(SeatPart{});
    const Side side = player->second.side;
    const Pairing& pairing = m_pairings.at(player->second.match);
    return snapshot::save(SeatPart{
        player->second.match, isComputers(pairing, enemyOf(side)) ? QString() : pairing.pupils[enemyOf(side)],
        pairing.taken[side], pairing.match.sightOf(side)});
}

void PairsModel::pulse() {
    m_pulse.start(pairsPulse);
    if (m_held)
        return;
    pairOff(patience);
    for (auto& [number, pairing] : m_pairings) {
        for (const Side side : sides) {
            const bool moving = pairing.match.match().progress().phase == Phase::Moving;
            // With both away, the match waits for them. Easy needs no search, and so no other thread.
            if (pairing.match.awaits(side) && isComputers(pairing, side) &&
                !isComputers(pairing, enemyOf(side)) &&
                (!moving || m_context.ticker.now() - pairing.actedAt >= computersPause)) {
                pairing.match.apply(side, choose(Level::Easy, pairing.match.match().observationsOf(side),
                                                 m_context.random.fork()));
                tell(number);
            }
        }
    }
}

} // namespace numberyard::squad
