#include "games/soroban/model/descriptor.h"

#include "games/soroban/model/profile.h"
#include "games/soroban/model/show_number.h"
#include "games/soroban/model/soroban_model.h"
#include "games/soroban/rules/lessons.h"
#include "games/soroban/rules/settings.h"
#include "games/soroban/words/lesson_words.h"
#include "games/soroban/words/written_words.h"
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
                            Drilled{TopicId::SubtractingThroughTen, Drill::Ten, Signs::Subtract},
                            Drilled{TopicId::AddingColumns, Drill::Columns, Signs::Both},
                            Drilled{TopicId::MultiplyingOnBeads, Drill::Products, Signs::Add},
                            Drilled{TopicId::DividingOnBeads, Drill::Quotients, Signs::Add},
                            Drilled{TopicId::DecimalsOnBeads, Drill::Decimals, Signs::Add}};
// Where released lesson codes have it.
constexpr qsizetype placeOfMixed = 8;

bool isIn(const LessonChoices& lesson, QStringView mode) {
    return lesson[u"mode"_s].contains(mode);
}

bool isKyu(int kyu) {
    return kyu >= 1 && kyu <= firstKyu;
}

std::optional<Assignment::Target> ownTarget(const LessonChoices& lesson) {
    return isIn(lesson, u"paper") ? std::optional<Assignment::Target>({Assignment::Unit::Paper, 1})
                                  : std::nullopt;
}

QString lessonName(const LessonChoices& lesson) {
    if (isIn(lesson, u"paper"))
        return SorobanLesson::tr("Kyu paper");
    if (isIn(lesson, u"kyu"))
        return SorobanLesson::tr("Kyu practice");
    return isIn(lesson, u"anzan") ? SorobanLesson::tr("Anzan") : QString();
}

QString bestBelt(SubjectRecords& pupil) {
    const Kept<Belts> belts(pupil, {Shelf::Progress, u"soroban/belts"_s});
    for (int kyu = 1; kyu <= firstKyu; ++kyu) {
        if (belts->hasPassed(kyu))
            return SorobanLesson::tr("Soroban: %1, %2").arg(kyuName(kyu), beltName(kyu));
    }
    return {};
}

QString marksOfPaper(const QJsonObject& settings, std::span<const Attempt> attempts) {
    const int kyu = settings["kyu"_L1].toInt();
    if (settings["mode"_L1] != snapshot::textOf(Mode::Paper) || !isKyu(kyu))
        return {};
    int marks = 0;
    for (const Attempt& attempt : attempts) {
        if (const std::optional<Task> task = Task::fromId(attempt.item); task && attempt.right)
            marks += marksFor(*task);
    }
    return (marks >= gradeOf(kyu).pass ? SorobanLesson::tr("%1: %2 of %3 marks, passed")
                                       : SorobanLesson::tr("%1: %2 of %3 marks, not yet passed"))
        .arg(kyuName(kyu))
        .arg(marks)
        .arg(gradeOf(kyu).fullMarks());
}

} // namespace

QList<LessonSetting> lessonSettings() {
    QList<Choice> taught{{u"next"_s, SorobanLesson::tr("Each pupil's next")}};
    for (const Lesson& lesson : lessons())
        taught << Choice{QString::fromStdString(std::string(lesson.id)), lessonTitle(lesson.id)};
    QList<Choice> drilled;
    for (const Drilled& each : drills)
        drilled << Choice{snapshot::textOf(each.topic), topicName(each.topic)};
    drilled.insert(placeOfMixed, Choice{u"mixed"_s, SorobanLesson::tr("All sums")});
    QList<Choice> grades{taught.first()};
    for (int kyu = firstKyu; kyu >= 1; --kyu)
        grades << Choice{QString::number(kyu), kyuName(kyu)};
    QList<Choice> steps{taught.first()};
    for (const Fade fade : roadSteps)
        steps << Choice{snapshot::textOf(fade), fadeName(fade)};
    QList<Choice> digits;
    for (int count = 1; count <= decltype(Settings::digits)::most; ++count)
        digits << Choice{QString::number(count), QString::number(count)};
    return {{u"mode"_s,
             SorobanLesson::tr("Way to play"),
             {{u"lesson"_s, SorobanLesson::tr("Lessons")},
              {u"practice"_s, SorobanLesson::tr("Practice")},
              {u"flash"_s, SorobanLesson::tr("Flash")},
              {u"explore"_s, SorobanLesson::tr("Explore")},
              {u"kyu"_s, SorobanLesson::tr("Kyu practice")},
              {u"paper"_s, SorobanLesson::tr("Kyu paper")},
              {u"anzan"_s, SorobanLesson::tr("Anzan")}}},
            {u"lesson"_s, SorobanLesson::tr("Lessons"), taught, false,
             [](const LessonChoices& lesson) { return isIn(lesson, u"lesson"); }},
            {u"drill"_s, SorobanLesson::tr("Practice"), drilled, false,
             [](const LessonChoices& lesson) { return isIn(lesson, u"practice"); }},
            {u"digits"_s, SorobanLesson::tr("Digits"), digits, false,
             [](const LessonChoices& lesson) {
                 return isIn(lesson, u"practice") || isIn(lesson, u"flash") || isIn(lesson, u"anzan");
             }},
            {u"kyu"_s, SorobanLesson::tr("Grade"), grades, false,
             [](const LessonChoices& lesson) { return isIn(lesson, u"kyu") || isIn(lesson, u"paper"); }},
            {u"step"_s, SorobanLesson::tr("Anzan"), steps, false,
             [](const LessonChoices& lesson) { return isIn(lesson, u"anzan"); }}};
}

LessonChoices lessonFor(TopicId topic) {
    if (topic == TopicId::AddingInTheHead)
        return {{u"mode"_s, {u"flash"_s}}};
    if (topic == TopicId::Fingering)
        return {{u"mode"_s, {u"lesson"_s}}, {u"lesson"_s, {u"thumb"_s}}};
    if (topic == TopicId::KyuPapers)
        return {{u"mode"_s, {u"paper"_s}}};
    if (topic == TopicId::ImaginingBeads || topic == TopicId::AddingByEar)
        return {{u"mode"_s, {u"anzan"_s}},
                {u"step"_s, {snapshot::textOf(topic == TopicId::AddingByEar ? Fade::Heard : Fade::Beads)}}};
    return {{u"mode"_s, {u"practice"_s}}, {u"drill"_s, {snapshot::textOf(topic)}}};
}

int lessonsSolved(SubjectRecords& pupil) {
    const Kept<Profile> profile(pupil, {Shelf::Progress, u"soroban/profile"_s});
    const Kept<Belts> belts(pupil, {Shelf::Progress, u"soroban/belts"_s});
    int count = 0;
    for (const auto& [id, lesson] : profile->lessons)
        count += lesson.medal == Medal::None ? 0 : 1;
    for (int kyu = 1; kyu <= firstKyu; ++kyu)
        count += belts->hasPassed(kyu) ? 1 : 0;
    for (const Fade fade : roadSteps)
        count += belts->hasPassed(fade) ? 1 : 0;
    return count;
}

LessonChoices asSettings(LessonChoices choices) {
    const QString mode = choices.value(u"mode"_s).value(0);
    if (mode == u"flash" || mode == u"anzan")
        return {{mode + u"Digits"_s, choices.value(u"digits"_s)}};
    if (mode != u"practice")
        return {};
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
            .ownTarget = ownTarget,
            .solved = lessonsSolved,
            .lessonName = lessonName,
            .standing = bestBelt,
            .outcome = marksOfPaper,
            .create = [](const GameContext& context) { return std::make_unique<SorobanModel>(context); },
            .classGames = {classGameOf<NumberBoard, NumberSeat>(
                u"soroban/show-me"_s, [] { return SorobanLesson::tr("Show me: beads"); },
                u"soroban/cards/show"_s, u"Soroban"_s)}};
}

} // namespace numberyard::soroban
