#include "games/algebra/paper/worksheet.h"

#include "core/names.h"
#include "games/algebra/paper/own_sets.h"
#include "games/algebra/words/algebra_words.h"
#include "games/algebra/words/play_words.h"
#include "school/print/page.h"
#include "school/print/paper_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::algebra {
namespace {

using namespace paper;

constexpr std::size_t equationsOnASheet = 8;
constexpr std::size_t fewestRules = 4;

void drawProblem(Page& page, QRectF cell, const Problem& problem, std::size_t rules, bool solved) {
    cell.adjust(18, 6, -12, -10);
    page.text(takeTop(cell, 28), printed(problem.equation), {.size = 16, .bold = true, .sum = true});
    for (std::size_t index = 0; index < rules; ++index) {
        QRectF row = cellOf(cell, {1, static_cast<int>(rules)}, static_cast<int>(index), {0, 0});
        page.line(row.bottomLeft(), row.bottomRight());
        if (!solved || index >= problem.lines.size())
            continue;
        const Line& line = problem.lines[index];
        const Type type{
            .size = 12.5, .bold = index + 1 == problem.lines.size(), .colour = colour::answer, .sum = true};
        const double width = std::min(page.widthOf(printed(line.text), type), 0.65 * row.width());
        page.text(takeStart(row, width, 10), printed(line.text), type);
        page.text(row, moveText(line), {.size = 8, .colour = colour::soft, .align = Align::End});
    }
}

std::size_t rulesFor(const std::vector<Problem>& problems) {
    std::size_t rules = fewestRules;
    for (const Problem& problem : problems)
        rules = std::max(rules, problem.lines.size());
    return rules;
}

Sheet sheetOf(const std::vector<Problem>& problems, const QString& instruction) {
    Sheet sheet{instruction,
                Paper::tr("One way to work each. Other steps are right too, if both sides stay equal."),
                {TopicId::UndoingSums, TopicId::SolvingWithWorking}};
    const std::size_t rules = rulesFor(problems);
    for (const Problem& problem : problems)
        sheet.exercises.push_back(
            {[=](Page& page, QRectF cell, bool solved) { drawProblem(page, cell, problem, rules, solved); }});
    return sheet;
}

Sheet compose(const Request& request, const Learner& /*unused*/, Random& random) {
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
