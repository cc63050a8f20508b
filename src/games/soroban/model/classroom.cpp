#include "games/soroban/model/classroom.h"

#include "games/soroban/model/profile.h"
#include "games/soroban/model/soroban_model.h"
#include "games/soroban/rules/lessons.h"
#include "games/soroban/rules/settings.h"
#include "games/soroban/words/lesson_words.h"
#include "school/learning_words.h"
#include "session/kept.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::soroban {
namespace {

struct SorobanLesson {
    Q_DECLARE_TR_FUNCTIONS(SorobanLesson)
};

struct Drilled {
    Skill skill;
    Drill drill;
    Signs signs;
};

constexpr std::array drills{Drilled{Skill::ReadingPlaces, Drill::Read, Signs::Add},
                            Drilled{Skill::MakingPlaces, Drill::Set, Signs::Add},
                            Drilled{Skill::AddingDirectly, Drill::Direct, Signs::Add},
                            Drilled{Skill::AddingThroughFive, Drill::Five, Signs::Add},
                            Drilled{Skill::AddingThroughTen, Drill::Ten, Signs::Add},
                            Drilled{Skill::SubtractingDirectly, Drill::Direct, Signs::Subtract},
                            Drilled{Skill::SubtractingThroughFive, Drill::Five, Signs::Subtract},
                            Drilled{Skill::SubtractingThroughTen, Drill::Ten, Signs::Subtract}};

bool isIn(const LessonChoices& lesson, QStringView mode) {
    return lesson[u"mode"_s].contains(mode);
}

} // namespace

QList<LessonSetting> lessonSettings() {
    QList<Choice> taught{{u"next"_s, SorobanLesson::tr("Each pupil's next")}};
    for (const Lesson& lesson : lessons())
        taught << Choice{QString::fromStdString(std::string(lesson.id)), lessonTitle(lesson.id)};
    QList<Choice> drilled;
    for (const Drilled& each : drills)
        drilled << Choice{snapshot::textOf(each.skill), skillName(each.skill)};
    drilled << Choice{u"mixed"_s, SorobanLesson::tr("All sums")};
    QList<Choice> digits;
    for (int count = 1; count <= decltype(Settings::digits)::most; ++count)
        digits << Choice{QString::number(count), QString::number(count)};
    return {{u"mode"_s,
             SorobanLesson::tr("Way to play"),
             {{u"lesson"_s, SorobanLesson::tr("Lessons")},
              {u"practice"_s, SorobanLesson::tr("Practice")},
              {u"flash"_s, SorobanLesson::tr("Flash")},
              {u"explore"_s, SorobanLesson::tr("Explore")}}},
            {u"lesson"_s, SorobanLesson::tr("Lessons"), taught, false,
             [](const LessonChoices& lesson) { return isIn(lesson, u"lesson"); }},
            {u"drill"_s, SorobanLesson::tr("Practice"), drilled, false,
             [](const LessonChoices& lesson) { return isIn(lesson, u"practice"); }},
            {u"digits"_s, SorobanLesson::tr("Digits"), digits, false, [](const LessonChoices& lesson) {
                 return isIn(lesson, u"practice") || isIn(lesson, u"flash");
             }}};
}

LessonChoices lessonFor(Skill skill) {
    if (skill == Skill::AddingInTheHead)
        return {{u"mode"_s, {u"flash"_s}}};
    return {{u"mode"_s, {u"practice"_s}}, {u"drill"_s, {snapshot::textOf(skill)}}};
}

int lessonsSolved(SubjectRecords& pupil) {
    const Kept<Profile> profile(pupil, {Shelf::Progress, u"soroban/profile"_s});
    return static_cast<int>(std::ranges::count_if(
        profile->lessons, [](const auto& lesson) { return lesson.second.medal != Medal::None; }));
}

LessonChoices asSettings(LessonChoices choices) {
    const QString mode = choices.value(u"mode"_s).value(0);
    if (mode != u"practice")
        return mode == u"flash" ? LessonChoices{{u"flashDigits"_s, choices.value(u"digits"_s)}}
                                : LessonChoices();
    const QString drill = choices.value(u"drill"_s).value(0);
    if (drill == u"mixed")
        choices[u"signs"_s] = QStringList{snapshot::textOf(Signs::Both)};
    for (const Drilled& each : drills) {
        if (drill == snapshot::textOf(each.skill)) {
            choices[u"drill"_s] = QStringList{snapshot::textOf(each.drill)};
            choices[u"signs"_s] = QStringList{snapshot::textOf(each.signs)};
        }
    }
    return choices;
}

GameDescriptor SorobanModel::descriptor() {
    return {.id = gameId,
            .name = gameName,
            .tagline = gameTagline,
            .picture = u"soroban/cards/home"_s,
            .youngest = 5,
            .oldest = 12,
            .skills = {Skill::ReadingPlaces, Skill::MakingPlaces, Skill::AddingDirectly,
                       Skill::AddingThroughFive, Skill::AddingThroughTen, Skill::SubtractingDirectly,
                       Skill::SubtractingThroughFive, Skill::SubtractingThroughTen, Skill::AddingInTheHead},
            .lessonSettings = lessonSettings,
            .lessonFor = lessonFor,
            .solved = lessonsSolved,
            .view = QUrl(u"qrc:/qt/qml/Numberyard/Soroban/SorobanGame.qml"_s),
            .create = [](const GameContext& context) { return std::make_unique<SorobanModel>(context); }};
}

} // namespace numberyard::soroban
