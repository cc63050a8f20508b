#include "games/race/window/race_player.h"

#include "games/soroban/window/soroban_player.h"

namespace numberyard::test {

using race::LaneModel;

namespace {

// What a card asks, such as "7 × 3", and its answer.
std::pair<QString, int> readCard(const QQuickItem* card) {
    const QStringList tokens = card->property("tokens").toStringList();
    const QString fact = tokens.first(3).join(' ');
    const int shown = tokens[0].toInt();
    const int operand = tokens[2].toInt();
    if (tokens[2] == "?")
        return {fact, tokens[4].toInt() - shown};
    if (tokens[1] == "+")
        return {fact, shown + operand};
    return {fact, tokens[1] == "×" ? shown * operand : shown / operand};
}

QStringList keysFor(int answer, bool tiles) {
    if (tiles)
        return {QStringLiteral("tile-%1").arg(answer)};
    QStringList keys;
    for (const QChar digit : QString::number(answer))
        keys << QString("digit-") + digit;
    return keys << "enter";
}

} // namespace

void RacePlayer::openSetUp() {
    m_app.press("game-race");
    if (m_app.shows("closeHelp"))
        m_app.press("closeHelp");
}

void RacePlayer::choosePace(const QString& pace) {
    m_app.press("options");
    m_app.press("pace-" + pace);
    m_app.press("closeOptions");
}

void RacePlayer::choosePlayers(const QString& players, bool turns) {
    m_app.press("players");
    m_app.press("players-" + players);
    if (m_app.shows("turns") && m_app.item("turns")->property("on").toBool() != turns)
        m_app.press("turns");
    m_app.press("closePlayers");
}

void RacePlayer::seat(const QStringList& names) {
    for (int lane = 0; lane < names.size(); ++lane) {
        const QString key = QStringLiteral("lanePupil-%1").arg(lane);
        if (!m_app.shows(key))
            m_app.press("addLane");
        m_app.press(key);
        m_app.pressListed("pupil-" + names[lane]);
    }
}

void RacePlayer::answerTogether(const std::function<bool(int lane, const QString& fact)>& rightly,
                                Millis thinking) {
    m_app.advance(thinking);
    std::map<int, QList<QPointF>> taps;
    for (int lane = 0; playing() && lane < model().team()->count(); ++lane) {
        if (model().team()->lane(lane)->phase() != LaneModel::Phase::Asking)
            continue;
        QQuickItem* side = m_app.shows("lane-0") ? m_app.item(QStringLiteral("lane-%1").arg(lane))
                                                 : m_app.window()->contentItem();
        const auto [fact, right] = readCard(findAll(side, "question").last());
        const int answer = rightly(lane, fact) ? right : right + (right < 4 ? 1 : -1);
        for (const QString& key : keysFor(answer, findAll(side, "enter").isEmpty()))
            taps[lane] << boundsOf(findAll(side, key).last()).center();
    }
    while (!taps.empty()) {
        for (auto& [lane, left] : taps)
            m_app.hands().land(lane, left.takeFirst());
        for (const auto& [lane, left] : taps)
            m_app.hands().lift(lane);
        std::erase_if(taps, [](const auto& lane) { return lane.second.isEmpty(); });
        m_app.advance(100);
    }
}

void RacePlayer::start(const QString& style, const QString& set) {
    m_app.press("style-" + style);
    m_app.press("set-" + set);
    m_app.press("start");
    awaitQuestion();
}

int RacePlayer::rightAnswer() const {
    const int whole = m_app.text("wholeNumeral").toInt();
    if (m_app.shows("shownBeads"))
        return whole - readBeads(m_app.item("shownBeads")).toInt();
    if (m_app.shows("shownFrame"))
        return whole - static_cast<int>(findAll(m_app.item("shownFrame"), "counter").size());
    return whole - m_app.text("shownNumeral").toInt();
}

int RacePlayer::wrongAnswer() const {
    const int right = rightAnswer();
    return m_app.shows(QStringLiteral("tile-%1").arg(right + 1)) ? right + 1 : right - 1;
}

void RacePlayer::give(int answer) {
    if (m_app.input() == Input::Keyboard)
        m_app.hands().type(QString::number(answer));
    else
        m_app.hit(QStringLiteral("tile-%1").arg(answer));
}

void RacePlayer::answer(bool rightly, Millis thinking) {
    m_app.advance(thinking);
    if (playing() && model().lane()->phase() == LaneModel::Phase::Asking)
        give(rightly ? rightAnswer() : wrongAnswer());
    awaitQuestion();
}

void RacePlayer::awaitQuestion() {
    for (int waits = 0; playing() && model().lane()->phase() != LaneModel::Phase::Asking; ++waits) {
        if (waits > 500)
            throw std::runtime_error("no question came");
        m_app.advance(100);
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
    m_app.advance(1300);
    m_app.advance(1500);
}

race::RaceModel& RacePlayer::model() const {
    auto* model = qobject_cast<race::RaceModel*>(m_app.application().shell().game());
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
