#include "games/algebra/paper/worksheet.h"

#include "core/names.h"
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

Sheet compose(const QString& level, const Learner& /*unused*/, Random& random) {
    std::vector<Problem> problems = problemsOf(fromName<Level>(level.toStdString()).value_or(Level::Easy));
    random.shuffle(problems);
    problems.resize(std::min(problems.size(), equationsOnASheet));
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.lines.size(); });

    Sheet sheet{Paper::tr("Find X. Write one step on each line, and do the same to both sides."),
                Paper::tr("One way to work each. Other steps are right too, if both sides stay equal."),
                {TopicId::UndoingSums, TopicId::SolvingWithWorking}};
    const std::size_t rules = std::max(fewestRules, problems.back().lines.size());
    for (const Problem& problem : problems)
        sheet.exercises.push_back(
            {[=](Page& page, QRectF cell, bool solved) { drawProblem(page, cell, problem, rules, solved); }});
    return sheet;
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
            .compose = compose};
}

} // namespace numberyard::algebra
