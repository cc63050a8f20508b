#include "games/soroban/model/show_number.h"

#include "gamekit/lesson_taking.h"
#include "games/soroban/model/soroban_model.h"
#include "platform/audio/audio.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::soroban {
namespace {

struct NumberWords {
    Q_DECLARE_TR_FUNCTIONS(ShowMe)
};

constexpr std::array largestShown{9, 99, 999, 9999};

QString upTo(int largest) {
    return NumberWords::tr("Up to %1").arg(largest);
}

// One to spare, so that choosing the rods is part of the answer.
int rodsToShow(int number) {
    return std::max(3, static_cast<int>(QString::number(number).size()) + 1);
}

int levelIn(const LessonChoices& lesson) {
    const int digits = chosenIn(lesson, u"digits"_s).toInt();
    return digits < 1 ? 1 : std::min<int>(digits, largestShown.size()) - 1;
}

} // namespace

NumberBoard::NumberBoard(const GameContext& context, const LessonChoices& lesson)
    : ShowMeBoard(context, 7, levelIn(lesson)) {}

int NumberBoard::rods() const {
    return rodsToShow(m_number);
}

QStringList NumberBoard::levels() const {
    QStringList names;
    for (const int largest : largestShown)
        names << upTo(largest);
    return names;
}

void NumberBoard::ask() {
    const int largest = largestShown.at(level());
    for (const int last = m_number; m_number == last;)
        m_number = context().random.between((largest + 1) / 10, largest);
    pose();
    emit posed();
}

QJsonObject NumberBoard::asked() const {
    return {{u"number"_s, m_number}};
}

NumberSeat::NumberSeat(const GameContext& context) : ShowMeSeat(context, SorobanModel::gameId) {}

int NumberSeat::rods() const {
    return rodsToShow(m_number);
}

bool NumberSeat::take(const QJsonObject& part) {
    const int number = part[u"number"].toInt();
    if (number < 1 || number > largestShown.back())
        return false;
    m_number = number;
    m_value = 0;
    emit moved();
    return true;
}

void NumberSeat::set(const QString& value) {
    if (isOpen())
        m_value = value.toInt();
    emit moved();
}

void NumberSeat::click() {
    context().audio.play(u"soroban/sounds/click-%1"_s.arg((m_clicks++ % 3) + 1), 0.45);
}

void NumberSeat::submit() {
    // No question is about nought, so a tap on an empty soroban is a slip of the hand.
    if (m_value == 0)
        return;
    const Task task = Task::set(m_number);
    const std::string given = std::to_string(m_value);
    const bool right = m_value == m_number;
    show(given, right, Attempt{task.topic(), task.id(), given, right});
}

} // namespace numberyard::soroban
