#include "teacher/planning/plan_words.h"

#include "gamekit/lessons.h"
#include "school/words/figure_words.h"
#include "teacher/widgets/calendar.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

std::optional<Lesson> lessonNamed(const QString& code, const TeacherContext& context) {
    const auto read = lessonOf(code, context.games);
    const Lesson* found = std::get_if<Lesson>(&read);
    return found ? asHeldHere(*found, *gameCalled(found->game, context.games), *context.shared,
                              context.classroom.current())
                 : std::nullopt;
}

QList<LessonSetting> settingsOf(const QString& game, const TeacherContext& context) {
    QList<LessonSetting> settings = gameCalled(game, context.games)->lessonSettings();
    for (LessonSetting& setting : settings) {
        if (setting.made)
            setting.choices = setting.made(*context.shared, context.classroom.current());
    }
    settings.removeIf([](const LessonSetting& setting) { return setting.choices.isEmpty(); });
    return settings;
}

QString choicesText(const LessonSetting& setting, const LessonChoices& choices) {
    QStringList names;
    for (const Choice& choice : setting.choices) {
        if (choices[setting.key].contains(choice.value))
            names << choice.name;
    }
    return names.join(u", "_s);
}

Cell lessonCell(const QString& code, const TeacherContext& context) {
    const std::optional<Lesson> lesson = lessonNamed(code, context);
    if (!lesson)
        return {.text = code, .note = Words::tr("This lesson is not on this device.")};
    const GameDescriptor& game = *gameCalled(lesson->game, context.games);
    QStringList parts;
    for (const LessonSetting& setting : settingsOf(game.id, context)) {
        if (setting.applies(lesson->choices))
            parts << choicesText(setting, lesson->choices);
    }
    const QString own = game.lessonName(lesson->choices);
    parts.removeAll(own);
    parts.prepend(own);
    parts.removeAll(QString());
    parts.insert(std::min<qsizetype>(1, parts.size()), game.name());
    return {.text = parts.first(), .picture = game.picture, .note = parts.mid(1).join(u" · "_s)};
}

QString amountText(Assignment::Unit unit, int amount) {
    switch (unit) {
    case Assignment::Unit::RightAnswers: return Words::tr("%n right answer(s)", nullptr, amount);
    case Assignment::Unit::Answers: return Words::tr("%n answer(s)", nullptr, amount);
    case Assignment::Unit::Minutes: return Words::tr("%n minute(s)", nullptr, amount);
    case Assignment::Unit::Paper: return Words::tr("The paper, handed in");
    }
    return {};
}

QString targetText(const Assignment& assignment) {
    const QString amount = amountText(assignment.unit, assignment.target);
    return assignment.daily && assignment.days.size() > 1 ? Words::tr("%1 each day").arg(amount) : amount;
}

QString audienceText(const QString& group, const QStringList& pupils, const TeacherContext& context) {
    QStringList names;
    for (const Group& each : context.classroom.current().groups) {
        if (each.id == group)
            names << each.name;
    }
    for (const QString& id : pupils)
        names << context.school().pupil(id).shortName;
    return names.isEmpty() ? Words::tr("Whole class") : names.join(u", "_s);
}

QString daysText(const QList<int>& days) {
    QStringList names;
    for (const int day : days)
        names << QString(weekdayText(day) + u' ' + dayText(day)).replace(u' ', u'\u00a0');
    return names.join(u", "_s);
}

} // namespace numberyard::teacher
