#include "games/race/window/race_player.h"

#include "games/soroban/window/soroban_player.h"

namespace numberyard::test {

using race::LaneModel;

namespace {

// By trying every number in the blank.
int solutionOf(const QString& sum) {
    for (int tried = 0; tried <= 144; ++tried) {
        const QStringList sides = QString(sum).replace('?', QString::number(tried)).split(" = ");
        if (const auto left = valueOf(sides.first().toStdString());
            left && left == valueOf(sides.last().toStdString()))
            return tried;
    }
    throw std::runtime_error("no whole number fits " + sum.toStdString());
}

// The fact that a card asks in some form, such as "7 × 3", and its answer.
std::pair<QString, int> readCard(const QQuickItem* card) {
    const Question asked = questionOn(card);
    QString fact = QString::fromStdString(Question::named(asked.topic(), asked.item()).parts().text);
    return {fact.replace('*', "×").replace(':', "÷").section(' ', 0, 2),
            solutionOf(QString::fromStdString(asked.parts().text))};
}

const QQuickItem* itemIn(QQuickItem* lane, const QString& name) {
    const QList<QQuickItem*> found = findAll(lane, name);
    if (found.isEmpty())
        throw std::runtime_error(name.toStdString() + " is not in " + lane->objectName().toStdString());
    return found.last();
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

Question questionOn(const QQuickItem* card) {
    return card->property("question").value<kit::QuestionView>().question;
}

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

void RacePlayer::toggleSet(const QString& set) {
    for (const QString& line : model().setUp()->lines()) {
        if (model().setUp()->setsOn(line).contains(set))
            m_app.press("line-" + line);
    }
    m_app.pressListed("mix-" + set);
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
        QQuickItem* side = m_app.shows("lane-0") ? m_app.item(QStringLiteral("lane-%1").arg(lane))
                                                 : m_app.window()->contentItem();
        for (const QQuickItem* key : findAll(side, "goOn"))
            taps[lane] << boundsOf(key).center();
        if (model().team()->lane(lane)->phase() != LaneModel::Phase::Asking)
            continue;
        const auto [fact, right] = readCard(itemIn(side, "question"));
        const int answer = rightly(lane, fact) ? right : right + (right < 4 ? 1 : -1);
        for (const QString& key : keysFor(answer, findAll(side, "enter").isEmpty()))
            taps[lane] << boundsOf(itemIn(side, key)).center();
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

QString RacePlayer::shownSum() const {
    const QQuickItem* sum = findAll(m_app.item("question"), "sum").first();
    const QString notation = sum->property("notation").toString();
    return notation.isEmpty() ? QString::fromStdString(questionOn(sum).parts().text) : notation;
}

QString RacePlayer::inBlank() const {
    return m_app.item(m_app.shows("correctedSum") ? "correctedSum" : "sum")->property("filling").toString();
}

int RacePlayer::rightAnswer() const {
    QString first;
    if (m_app.shows("shownBeads"))
        first = readBeads(m_app.item("shownBeads"));
    if (m_app.shows("shownFrame"))
        first = QString::number(findAll(m_app.item("shownFrame"), "counter").size());
    return solutionOf(first + ' ' + shownSum());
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
        if (m_app.shows("goOn"))
            m_app.hit("goOn");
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
