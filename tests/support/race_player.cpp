#include "support/race_player.h"

#include "support/soroban_player.h"

namespace numberyard::test {

using race::LaneModel;

void RacePlayer::openSetUp() {
    m_rig.press("game-race");
    if (m_rig.shows("closeHelp"))
        m_rig.press("closeHelp");
}

void RacePlayer::choosePace(const QString& pace) {
    m_rig.press("options");
    m_rig.press("pace-" + pace);
    m_rig.press("closeOptions");
}

void RacePlayer::start(const QString& style, const QString& set) {
    m_rig.press("style-" + style);
    m_rig.press("set-" + set);
    m_rig.press("start");
    awaitQuestion();
}

int RacePlayer::rightAnswer() const {
    const int whole = m_rig.text("wholeNumeral").toInt();
    if (m_rig.shows("shownBeads"))
        return whole - readBeads(m_rig.item("shownBeads")).toInt();
    if (m_rig.shows("shownFrame"))
        return whole - static_cast<int>(findAll(m_rig.item("shownFrame"), "counter").size());
    return whole - m_rig.text("shownNumeral").toInt();
}

int RacePlayer::wrongAnswer() const {
    const int right = rightAnswer();
    return m_rig.shows(QStringLiteral("tile-%1").arg(right + 1)) ? right + 1 : right - 1;
}

void RacePlayer::give(int answer) {
    if (m_rig.input() == Input::Keyboard)
        m_rig.hands().type(QString::number(answer));
    else
        m_rig.hit(QStringLiteral("tile-%1").arg(answer));
}

void RacePlayer::answer(bool rightly, Millis thinking) {
    m_rig.advance(thinking);
    if (playing() && model().lane()->phase() == LaneModel::Phase::Asking)
        give(rightly ? rightAnswer() : wrongAnswer());
    awaitQuestion();
}

void RacePlayer::awaitQuestion() {
    for (int waits = 0; playing() && model().lane()->phase() != LaneModel::Phase::Asking; ++waits) {
        if (waits > 500)
            throw std::runtime_error("no question came");
        m_rig.advance(100);
    }
}

void RacePlayer::playToResults(int missEvery, Millis thinking) {
    for (int question = 1; playing(); ++question) {
        if (question > 200)
            throw std::runtime_error("the race did not end");
        answer(missEvery == 0 || question % missEvery != 0, thinking);
    }
    awaitResults();
}

void RacePlayer::awaitResults() {
    m_rig.advance(1300);
    m_rig.advance(1500);
}

race::RaceModel& RacePlayer::model() const {
    auto* model = qobject_cast<race::RaceModel*>(m_rig.application().shell().game());
    if (!model)
        throw std::runtime_error("the race is not open");
    return *model;
}

const race::State& RacePlayer::state() const {
    const race::CurrentRound& round = model().round();
    if (!round)
        throw std::runtime_error("no race has begun");
    return round->state();
}

} // namespace numberyard::test
