#include "games/soroban/model/descriptor.h"

#include "games/soroban/model/profile.h"
#include "games/soroban/model/show_number.h"
#include "games/soroban/model/soroban_model.h"
#include "games/soroban/rules/lessons.h"
#include "games/soroban/rules/settings.h"
#include "games/soroban/words/lesson_words.h"
#include "records/kept.h"
#include "school/words/learning_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::soroban {
namespace {

struct SorobanLesson {
    Q_DECLARE_TR_FUNCTIONS(SorobanLesson)
};

struct Drilled {
    TopicId topic;
    Drill drill;
    Signs signs;
};

constexpr std::array drills{Drilled{TopicId::ReadingPlaces, Drill::Read, Signs::Add},
                            Drilled{TopicId::MakingPlaces, Drill::Set, Signs::Add},
                            Drilled{TopicId::AddingDirectly, Drill::Direct, Signs::Add},
                            Drilled{TopicId::AddingThroughFive, Drill::Five, Signs::Add},
                            Drilled{TopicId::AddingThroughTen, Drill::Ten, Signs::Add},
                            Drilled{TopicId::SubtractingDirectly, Drill::Direct, Signs::Subtract},
                            Drilled{TopicId::SubtractingThroughFive, Drill::Five, Signs::Subtract},
                            Drilled{TopicId::SubtractingThroughTen, Drill::Ten, Signs::Subtract}};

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
        drilled << Choice{snapshot::textOf(each.topic), topicName(each.topic)};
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

LessonChoices lessonFor(TopicId topic) {
    if (topic == TopicId::AddingInTheHead)
        return {{u"mode"_s, {u"flash"_s}}};
    return {{u"mode"_s, {u"practice"_s}}, {u"drill"_s, {snapshot::textOf(topic)}}};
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
        if (drill == snapshot::textOf(each.topic)) {
            choices[u"drill"_s] = QStringList{snapshot::textOf(each.drill)};
            choices[u"signs"_s] = QStringList{snapshot::textOf(each.signs)};
        }
    }
    return choices;
}

GameDescriptor descriptor() {
    return {.name = gameName,
            .tagline = gameTagline,
            .youngest = 5,
            .oldest = 12,
            .lessonSettings = lessonSettings,
            .lessonFor = lessonFor,
            .recordsAnswers = [](const LessonChoices& lesson) { return !isIn(lesson, u"explore"); },
            .solved = lessonsSolved,
            .create = [](const GameContext& context) { return std::make_unique<SorobanModel>(context); },
            .classGames = {classGameOf<NumberBoard, NumberSeat>(
                u"soroban/show-me"_s, [] { return SorobanLesson::tr("Show me: beads"); },
                u"soroban/cards/show"_s, u"Soroban"_s)}};
}

} // namespace numberyard::soroban
