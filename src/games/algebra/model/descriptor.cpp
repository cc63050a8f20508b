#include "games/algebra/model/descriptor.h"

#include "games/algebra/model/algebra_model.h"
#include "games/algebra/model/show_line.h"
#include "games/algebra/words/chapter_words.h"
#include "games/algebra/words/play_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::algebra {
namespace {

struct AlgebraLesson {
    Q_DECLARE_TR_FUNCTIONS(AlgebraLesson)
};

std::optional<Chapter> chapterIn(const LessonChoices& lesson) {
    return fromName<Chapter>(lesson.value(u"deck"_s).value(0).toStdString());
}

QList<Choice> setsToChoose(SubjectRecords& school, const SchoolClass& schoolClass) {
    const Kept<EquationSets> sets = setsIn(school);
    QList<Choice> choices;
    for (const EquationSet& set : sets->items) {
        if (!set.equations.empty() && schoolClass.sees(offeringOf(set)))
            choices << Choice{lessonValueOf(set), QString::fromStdString(set.name)};
    }
    return choices;
}

} // namespace

QList<LessonSetting> lessonSettings() {
    QList<Choice> decks;
    for (const Level level : {Level::Easy, Level::Medium, Level::MediumToo})
        decks << Choice{snapshot::textOf(level), levelName(level)};
    decks << Choice{u"own"_s, AlgebraLesson::tr("Own equations")};
    for (const Chapter chapter : allChapters())
        decks << Choice{snapshot::textOf(chapter), chapterName(chapter)};
    const Choice reveal{u"reveal"_s, AlgebraLesson::tr("Reveal")};
    const Choice write{u"write"_s, AlgebraLesson::tr("Write it")};
    const Choice choose{u"choose"_s, AlgebraLesson::tr("Choose the move")};
    return {
        {u"deck"_s, AlgebraLesson::tr("Equations"), decks},
        {.key = u"mode"_s,
         .name = AlgebraLesson::tr("Way to play"),
         .choices = {reveal, write, choose},
         .applies = [](const LessonChoices& lesson) { return !chapterIn(lesson); }},
        {.key = u"chapterMode"_s,
         .name = AlgebraLesson::tr("Way to play"),
         .choices = {choose, reveal, write},
         .applies =
             [](const LessonChoices& lesson) { return isPlain(chapterIn(lesson).value_or(Chapter::Pairs)); }},
        {u"speed"_s,
         AlgebraLesson::tr("Speed of the rain"),
         {{u"normal"_s, AlgebraLesson::tr("Normal")},
          {u"slow"_s, AlgebraLesson::tr("Slow")},
          {u"slowest"_s, AlgebraLesson::tr("Slowest")}}},
        {.key = u"set"_s,
         .name = AlgebraLesson::tr("Own equations"),
         .choices = {},
         .applies = [](const LessonChoices& lesson) { return lesson[u"deck"_s].contains(u"own"); },
         .made = setsToChoose}};
}

LessonChoices lessonFor(TopicId topic) {
    if (const std::optional<Chapter> chapter = chapterFor(topic)) {
        LessonChoices lesson{{u"deck"_s, {snapshot::textOf(*chapter)}}};
        if (isPlain(*chapter))
            lesson[u"chapterMode"_s] = QStringList{u"choose"_s};
        return lesson;
    }
    const bool products = topic == TopicId::UndoingProducts || topic == TopicId::SolvingWithWorking;
    const bool written = topic == TopicId::SolvingWithWorking || topic == TopicId::SolvingWithoutWorking;
    return {{u"deck"_s, {products || topic == TopicId::Simplifying ? u"medium"_s : u"easy"_s}},
            {u"mode"_s, {written ? u"write"_s : u"reveal"_s}}};
}

Kept<EquationSets> setsIn(SubjectRecords& school) {
    return {school, {Shelf::Progress, u"algebra/sets"_s}};
}

QString offeringOf(const EquationSet& set) {
    return u"algebra/"_s + QString::fromStdString(set.id);
}

QString lessonValueOf(const EquationSet& set) {
    std::string contents;
    for (const std::string& equation : set.equations)
        contents.append(equation).push_back('\n');
    return madeValue(set.id, contents);
}

QString lessonObstacle(SubjectRecords& school, const SchoolClass& schoolClass, const LessonChoices& lesson) {
    if (!lesson[u"deck"_s].contains(u"own") || !setsToChoose(school, schoolClass).isEmpty())
        return {};
    return AlgebraLesson::tr("There are none yet. Type them in MathMaster, under Own equations.");
}

QList<Choice> offerings(SubjectRecords& school) {
    const Kept<EquationSets> sets = setsIn(school);
    QList<Choice> choices;
    for (const EquationSet& set : sets->items)
        choices << Choice{offeringOf(set), QString::fromStdString(set.name)};
    return choices;
}

int equationsSolved(SubjectRecords& pupil) {
    const Kept<Progress> progress(pupil, {Shelf::Progress, u"algebra/decks"_s});
    std::size_t solved = 0;
    for (const auto& [id, deck] : progress->decks)
        solved += deck.stars.size();
    // A chapter never ends, so it counts only as far as its key does.
    for (const auto& [name, record] : progress->chapters)
        solved += static_cast<std::size_t>(std::clamp(record.solved, 0, ChapterRecord::mastery));
    return static_cast<int>(solved);
}

GameDescriptor descriptor() {
    return {.name = gameName,
            .tagline = gameTagline,
            .youngest = 10,
            .oldest = 14,
            .lessonSettings = lessonSettings,
            .lessonFor = lessonFor,
            .lessonObstacle = lessonObstacle,
            .offerings = offerings,
            .solved = equationsSolved,
            .lessonName =
                [](const LessonChoices& lesson) {
                    const std::optional<Chapter> chapter = chapterIn(lesson);
                    return chapter ? chapterName(*chapter) : QString();
                },
            .create = [](const GameContext& context) { return std::make_unique<AlgebraModel>(context); },
            .classGames = {classGameOf<LineBoard, LineSeat>(
                u"algebra/show-me"_s, [] { return AlgebraLesson::tr("Show me: algebra"); },
                u"algebra/cards/line"_s, u"Algebra"_s)}};
}

} // namespace numberyard::algebra
