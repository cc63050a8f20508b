#include "games/squad/model/ladder_model.h"

#include "games/squad/words/ladder_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::squad {

int LadderModel::starsAt(int rung) const {
    const auto found = m_profile->stars.find(std::string(captainAt(rung).id));
    return found == m_profile->stars.end() ? 0 : found->second;
}

QList<Card> LadderModel::rivals() const {
    QList<Card> cards;
    for (int rung = 0; rung < rungs; ++rung) {
        const QString id = QString::fromStdString(std::string(captainAt(rung).id));
        cards << Card{id,
                      captainName(rung),
                      u"squad/rivals/"_s + id,
                      rung == 0 || starsAt(rung) + starsAt(rung - 1) > 0,
                      {},
                      static_cast<qreal>(starsAt(rung))};
    }
    return cards;
}

int LadderModel::nextRung() const {
    int next = 0;
    for (int rung = 1; rung < rungs; ++rung)
        next = starsAt(rung) < starsAt(next) ? rung : next;
    return next;
}

QString LadderModel::speech() const {
    return speechOf(m_shown, m_slipped);
}

QString LadderModel::stage() const {
    return stageOf(m_shown);
}

QStringList LadderModel::poses() const {
    const std::vector<Throw>& throws = m_shown.state().throws;
    if (throws.empty())
        return {u"idle"_s, u"hidden"_s};
    return {snapshot::textOf(throws.back().red), snapshot::textOf(throws.back().blue)};
}

QList<Card> LadderModel::rows() const {
    const Captain& captain = m_bout.captain();
    const bool byWeapon = captain.cue == Cue::OwnLast || captain.cue == Cue::YourLast;
    const QString side = snapshot::textOf(captain.cue == Cue::YourLast ? Side::Red : Side::Blue);
    QList<Card> cards;
    for (int row = 0; row < captain.rows(); ++row)
        cards << Card{{},
                      rowName(captain.cue, row),
                      byWeapon ? u"squad/%1/%2"_s.arg(side, snapshot::textOf(static_cast<Weapon>(row)))
                               : QString()};
    return cards;
}

QList<int> LadderModel::marks() const {
    QList<int> all;
    for (int row = 0; row < m_shown.captain().rows(); ++row)
        std::ranges::copy(m_shown.marksIn(row).values, std::back_inserter(all));
    return all;
}

QString LadderModel::habit() const {
    return habitOf(m_endedRung);
}

void LadderModel::climb(int rung) {
    if (!m_game.isAssigned() && rivals().value(rung).on)
        open(rung);
}

void LadderModel::open(int rung) {
    begin(Bout::start(rung, m_random.next()));
}

void LadderModel::rematch() {
    begin(m_bout.rematch(m_random.next()));
}

void LadderModel::begin(const Bout& bout) {
    restore(bout.state());
    emit begun({{u"rival"_s, QString::fromStdString(std::string(bout.captain().id))}});
}

bool LadderModel::restore(const Bout::State& state) {
    const std::optional<Bout> bout = Bout::from(state);
    if (!bout || bout->winner())
        return false;
    m_shown = m_bout = *bout;
    m_wait = m_thinking = 0;
    m_slipped = false;
    emit changed();
    return true;
}

void LadderModel::choose(int weapon) {
    if (m_game.stage() != GameModel::Stage::Playing || m_game.paused() || isDuelling() || weapon < 0 ||
        weapon >= std::ssize(weapons))
        return;
    isMarking() ? mark(static_cast<Weapon>(weapon)) : pick(static_cast<Weapon>(weapon));
    emit changed();
}

void LadderModel::pick(Weapon weapon) {
    std::optional<Attempt> attempt = m_bout.attemptWith(weapon);
    if (!m_bout.pick(weapon))
        return;
    m_wait = duelTime;
    m_duel = DuelCard::of(m_bout.lastDuel(), Side::Red);
    emit duelChanged();
    emit touched();
    if (attempt) {
        attempt->time = m_thinking;
        emit answered(*attempt);
    }
    if (attempt || m_bout.warmUpLeft() == 0)
        m_thinking = 0;
}

void LadderModel::mark(Weapon weapon) {
    // Making the chart is the warm-up's work. Later, using it is.
    const Bout::State& state = m_bout.state();
    const bool counts = !m_slipped && std::ssize(state.throws) <= state.first;
    const Attempt attempt{tallyTopic,
                          "mark " + std::string(nameOf(state.throws.back().blue)),
                          std::string(nameOf(weapon)),
                          weapon == state.throws.back().blue,
                          false,
                          m_thinking};
    m_slipped = !m_bout.mark(weapon);
    m_shown = m_bout;
    if (counts) {
        m_thinking = 0;
        emit answered(attempt);
    }
    emit sounded(m_slipped ? u"shuffle"_s : u"select"_s);
    emit touched();
    if (!m_bout.winner())
        return;
    m_endedRung = rung();
    m_stars = m_bout.stars();
    if (Profile profile = *m_profile; m_stars > starsAt(rung())) {
        profile.stars[std::string(m_bout.captain().id)] = m_stars;
        m_profile.set(profile);
    }
    emit climbed();
    emit sounded(m_stars > 0 ? u"win"_s : u"lose"_s);
    emit finished();
}

void LadderModel::step() {
    m_thinking += stepMs;
    if (!isDuelling())
        return;
    m_wait = std::max(0, m_wait - stepMs);
    if (m_wait > 0)
        return;
    m_shown = m_bout;
    emit changed();
}

} // namespace numberyard::squad
