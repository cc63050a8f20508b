#include "games/algebra/paper/worksheet.h"

#include "core/names.h"
#include "games/algebra/paper/own_sets.h"
#include "games/algebra/paper/working.h"
#include "games/algebra/words/algebra_words.h"
#include "games/algebra/words/chapter_words.h"
#include "games/algebra/words/play_words.h"
#include "games/algebra/words/route_words.h"
#include "school/print/page.h"
#include "school/print/paper_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::algebra {
namespace {

using namespace paper;

constexpr std::size_t equationsOnASheet = 8;
constexpr std::size_t fewestRules = 4;

Exercise exerciseOf(const QString& prompt, const QList<PaperLine>& lines, std::size_t rows) {
    return {[=](Page& page, QRectF cell, bool solved) {
        drawWorking(page, cell, prompt, lines, static_cast<int>(rows), solved);
    }};
}

QList<PaperLine> linesOf(const Problem& problem) {
    const QChar letter = letterOf(problem);
    QList<PaperLine> lines{{printed(problem.equation, letter), {}, true}};
    for (const Line& line : problem.lines)
        lines << PaperLine{printed(line.text, letter), lettered(moveText(line), letter)};
    return lines;
}

QList<PaperLine> linesOf(Course course) {
    const Task task = course.task;
    const QChar letter = letterOf(task);
    QList<PaperLine> lines;
    for (const std::string& line : task.given)
        lines << PaperLine{printed(line, letter), {}, !task.plot};
    for (const std::string& line : task.botched) {
        const bool first = lines.size() == course.botchedLine() + 1;
        lines << PaperLine{printed(line, letter), first ? Paper::tr("The mistake is here.") : QString(),
                           true};
    }
    if (const auto sound = static_cast<std::size_t>(course.botchedLine()); sound > 0)
        course.begin({{{}, task.botched.at(sound - 1)}});
    const Route route = course.route();
    for (std::size_t step = 0; step < route.moves.size(); ++step) {
        course.add(route.moves[step], route.lines[step]);
        lines << PaperLine{printed(course.trail.back().line, letter),
                           lettered(operationText(route.moves[step]), letter)};
    }
    if (course.stage == Course::Stage::Concluding)
        lines.last().move = answerOf(course);
    return lines;
}

QString keyNote() {
    return Paper::tr("One way to work each. Other steps are right too, if both sides stay equal.");
}

// It goes from the easiest grade to the hardest.
Sheet sheetOf(Chapter chapter, Random& random) {
    const bool roomy = chapter == Chapter::Pairs || chapter == Chapter::WormsMistake;
    const int count =
        roomy ? 4 : static_cast<int>(equationsOnASheet) - (chapter >= Chapter::Brackets ? 2 : 0);
    std::vector<Course> courses;
    std::size_t rows = fewestRules + 1;
    for (int tries = 0; std::ssize(courses) < count; ++tries) {
        const Task task = taskOf(chapter, gradeCount * static_cast<int>(courses.size()) / count, random);
        const std::optional<Course> course = Course::of(task);
        // No story or answer comes twice, unless the chapter has too few of them.
        const auto isLike = [&](const Course& other) {
            const bool alike =
                task.plot ? task.plot == other.task.plot : course->witness() == other.witness();
            return other == *course || (alike && tries < 60);
        };
        if (course && std::ranges::none_of(courses, isLike)) {
            courses.push_back(*course);
            rows = std::max<std::size_t>(rows, linesOf(*course).size() + (task.botched.empty() ? 0 : 1));
        }
    }
    Sheet sheet{
        lettered(isPlain(chapter)
                     ? Paper::tr("Find X. Write one step on each line, and do the same to both sides.")
                     : instructionFor(chapter)),
        keyNote(),
        {topicFor(chapter)}};
    for (const Course& course : courses) {
        const bool worded = course.task.plot || course.task.isFormula();
        sheet.exercises.push_back(
            exerciseOf(worded ? lettered(promptOf(course.task), letterOf(course.task)) : QString(),
                       linesOf(course), rows));
    }
    return sheet;
}

std::size_t rulesFor(const std::vector<Problem>& problems) {
    std::size_t rules = fewestRules;
    for (const Problem& problem : problems)
        rules = std::max(rules, problem.lines.size());
    return rules;
}

Sheet sheetOf(const std::vector<Problem>& problems, const QString& instruction) {
    Sheet sheet{lettered(instruction), keyNote(), {TopicId::UndoingSums, TopicId::SolvingWithWorking}};
    for (const Problem& problem : problems)
        sheet.exercises.push_back(exerciseOf({}, linesOf(problem), rulesFor(problems) + 1));
    return sheet;
}

Sheet compose(const Request& request, const Learner& /*unused*/, Random& random) {
    if (const std::optional<Chapter> chapter = fromName<Chapter>(request.level.toStdString()))
        return sheetOf(*chapter, random);
    std::vector<Problem> problems =
        problemsOf(fromName<Level>(request.level.toStdString()).value_or(Level::Easy));
    random.shuffle(problems);
    problems.resize(std::min(problems.size(), equationsOnASheet));
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.lines.size(); });
    return sheetOf(problems,
                   Paper::tr("Find X. Write one step on each line, and do the same to both sides."));
}

// All of them, in the teacher's order, with as many to a page as leave room to write.
Sheet sheetOfOwn(const std::vector<Problem>& problems) {
    constexpr std::size_t longestInAColumn = 28;
    constexpr std::size_t rulesOnAPage = 28;
    constexpr std::size_t rulesForAnEquation = 2;
    Sheet sheet = sheetOf(
        problems,
        Paper::tr("Solve each equation. Write one step on each line, and do the same to both sides."));
    const auto isLong = [](const Problem& problem) { return problem.equation.size() > longestInAColumn; };
    sheet.columns = std::ranges::any_of(problems, isLong) ? 1 : 2;
    sheet.perPage = sheet.columns *
                    std::max(1, static_cast<int>(rulesOnAPage / (rulesFor(problems) + rulesForAnEquation)));
    return sheet;
}

QList<MadeLevel> madeLevels(SubjectRecords& school) {
    QList<MadeLevel> levels;
    for (const OwnSet& set : ownSetsIn(school))
        levels << MadeLevel{{set.id, set.name}, [problems = set.problems] { return sheetOfOwn(problems); }};
    return levels;
}

QString levelFor(TopicId topic) {
    if (const std::optional<Chapter> chapter = chapterFor(topic))
        return paper::textOf(nameOf(*chapter));
    switch (topic) {
    case TopicId::UndoingSums:
    case TopicId::SolvingWithoutWorking: return paper::textOf(nameOf(Level::Easy));
    case TopicId::Simplifying:
    case TopicId::UndoingProducts:
    case TopicId::SolvingWithWorking: return paper::textOf(nameOf(Level::Medium));
    default: return {};
    }
}

QList<Choice> levels() {
    QList<Choice> choices;
    for (const Level level : {Level::Easy, Level::Medium, Level::MediumToo})
        choices << Choice{paper::textOf(nameOf(level)), levelName(level)};
    for (const Chapter chapter : allChapters())
        choices << Choice{paper::textOf(nameOf(chapter)), chapterName(chapter)};
    return choices;
}

} // namespace

Worksheet worksheet() {
    return {.id = u"equations"_s,
            .name = [] { return Paper::tr("Equations"); },
            .picture = u"algebra/cards/home"_s,
            .levels = levels,
            .compose = compose,
            .levelFor = levelFor,
            .made = madeLevels};
}

} // namespace numberyard::algebra
