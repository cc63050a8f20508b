#include "games/race/model/crew_model.h"

#include "gamekit/ticker.h"
#include "games/race/model/player.h"
#include "games/race/model/profile.h"
#include "games/race/model/set_up_model.h"
#include "games/race/rules/rivals.h"
#include "platform/audio/audio.h"

using namespace Qt::StringLiterals;

namespace numberyard::race {
namespace {

// Among a class's records.
constexpr auto roomKind = "room/two-minutes";
// The engine's look follows the last few seconds' answers. It is full when each child gives one in three.
constexpr double steamForARound = 60;
constexpr double steamLostASecond = 0.2;
constexpr double leastSteam = 12;

} // namespace

CrewModel::CrewModel(const GameContext& context, const LessonChoices& lesson, bool inTeams)
    : m_context(context), m_inTeams(inTeams),
      m_part{.chosen = !lesson.isEmpty(), .settings = withLesson({}, lesson)} {
    connect(&context.ticker, &Ticker::stepped, this, &CrewModel::step);
    context.audio.prepare({u"common/sounds"_s, u"race/sounds"_s});
    m_crew.setTeams(inTeams ? Crew::fewestTeams : 1);
    gather();
}

QList<int> CrewModel::winners() const {
    const std::vector<int> teams = m_crew.winners();
    return {teams.begin(), teams.end()};
}

int CrewModel::count() const {
    const Millis left = m_crew.timeLeft() - Crew::runTime;
    return m_crew.phase() == Crew::Phase::Running && left > 0 ? (left - 1) / 1000 : -1;
}

QList<qreal> CrewModel::places() const {
    std::vector<double> shares = m_crew.places();
    // Once the first is home, the others roll in after it.
    if (m_crew.phase() == Crew::Phase::Finished)
        std::ranges::fill(shares, 1);
    return {shares.begin(), shares.end()};
}

void CrewModel::setTeams(int teams) {
    if (m_inTeams)
        m_crew.setTeams(std::clamp(teams, Crew::fewestTeams, mostTeams()));
    show();
    emit moved();
    emit partsChanged();
}

void CrewModel::start() {
    m_crew.start();
    if (isMoving())
        sound(u"countdown"_s, 0.4);
    show();
    emit moved();
    emit partsChanged();
}

void CrewModel::gather() {
    Bests bests = classRecordOf(*m_context.records.schoolClass)->bests;
    m_record = bests[roomKind];
    m_crew.gather();
    m_momentum = 0;
    show();
    emit moved();
    emit partsChanged();
}

void CrewModel::sound(const QString& name, double volume) const {
    m_context.audio.play(u"race/sounds/"_s + name, volume);
}

void CrewModel::hear(const QString& pupil, const QJsonObject& report) {
    const SeatReport told = snapshot::load<SeatReport>(report).value_or(SeatReport{});
    const int before = right();
    m_crew.arrive(pupil.toStdString(), std::clamp(told.strength, 0.0, 100.0));
    if (m_crew.count(pupil.toStdString(), told.run, told.sitting, told.right)) {
        m_momentum = std::min(100.0, m_momentum + ((right() - before) * steamForARound / riderCount()));
        if (!m_inTeams && m_record > 0 && before <= m_record && right() > m_record)
            sound(u"whistle"_s);
        keepRecord();
        emit stoked();
        emit moved();
    }
    show();
}

void CrewModel::miss(const QString& pupil) {
    m_crew.leave(pupil.toStdString());
    show();
}

QJsonObject CrewModel::partFor(const QString& pupil) const {
    Part part = m_part;
    part.run = m_crew.phase() == Crew::Phase::Gathering ? 0 : m_crew.run();
    part.left = m_crew.timeLeft();
    part.over = m_crew.phase() == Crew::Phase::Finished;
    const auto hand = std::ranges::find(m_crew.hands(), pupil.toStdString(), &Crew::Hand::pupil);
    if (m_inTeams)
        part.team = hand == m_crew.hands().end() ? 0 : hand->team;
    part.livery = m_inTeams ? part.team : static_cast<int>(hand - m_crew.hands().begin()) % Crew::mostTeams;
    part.right = hand == m_crew.hands().end() ? 0 : hand->right();
    return snapshot::save(part);
}

void CrewModel::setHeld(bool held) {
    if (std::exchange(m_held, held) != held)
        show();
}

void CrewModel::step() {
    if (!isMoving())
        return;
    const int before = count();
    m_crew.step();
    if (count() != before && count() < 0)
        sound(u"whistle"_s, 0.5);
    else if (count() != before)
        sound(count() > 0 ? u"countdown"_s : u"start"_s, 0.5);
    if (m_crew.timeLeft() % strideTime == 0 && count() < 0) {
        m_momentum = std::max(leastSteam, m_momentum * (1 - (steamLostASecond * toSeconds(strideTime))));
        m_distance += 0.4 * m_momentum;
    }
    if (m_crew.timeLeft() % strideTime == 0 || count() != before)
        emit moved();
    if (m_crew.phase() != Crew::Phase::Finished)
        return;
    m_context.audio.play(u"common/sounds/victory"_s);
    keepRecord();
    show();
    emit partsChanged();
}

void CrewModel::keepRecord() {
    if (m_inTeams || m_crew.phase() != Crew::Phase::Finished)
        return;
    Kept<ClassRecord> kept = classRecordOf(*m_context.records.schoolClass);
    if (ClassRecord record = *kept; right() > std::exchange(record.bests[roomKind], right()))
        kept.set(record);
}

void CrewModel::show() {
    StableList::Entries entries;
    std::array<int, Crew::mostTeams> sizes{};
    for (const Crew::Hand& hand : m_crew.hands()) {
        const Player player = Player::among(m_context.classmates, QString::fromStdString(hand.pupil));
        entries[static_cast<int>(entries.size())] = QVariant::fromValue(
            Rider{player.name, player.picture, hand.team, sizes.at(hand.team)++, hand.present, hand.right()});
    }
    m_largestTeam = std::ranges::max(sizes);
    m_riders.assign(entries);
    m_context.ticker.setRunning(isMoving());
    emit changed();
}

} // namespace numberyard::race
