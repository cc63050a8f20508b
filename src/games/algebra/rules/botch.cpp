#include "games/algebra/rules/botch.h"

#include "games/algebra/rules/judge.h"
#include "games/algebra/rules/method.h"

#include <algorithm>

namespace numberyard::algebra {
namespace {

// Only the first term of a bracket is multiplied.
Sum halfExpanded(const Sum& sum) {
    Sum result;
    for (const Part& part : sum) {
        result.push_back(part.isBracket() ? part.inside.front().sized(part.size * part.inside.front().size)
                                          : part);
        if (part.isBracket())
            result.push_back(part.inside.back().sized(part.inside.back().size * (part.size < 0 ? -1 : 1)));
    }
    return result;
}

Statement slipped(const Statement& before, const Operation& move, Random& random) {
    using enum Operation::Verb;
    Statement line = after({before}, move);
    const std::size_t near = holds(line.sides[0], 'X') ? 0 : 1;
    Sum& home = line.sides.at(near);
    Sum& far = line.sides.at(1 - near);
    const int way = random.between(0, 4);
    if (move.verb == Expand) {
        line.sides = {halfExpanded(before.sides[0]), halfExpanded(before.sides[1])};
    } else if (move.verb == Collect && way < 3) {
        home = {{worthOf(home, {}), "X"}};
    } else if (move.verb == Collect) {
        home.back().size = -home.back().size;
    } else if (way < 2) {
        far = before.sides.at(1 - near);
    } else if (way < 4) {
        Operation opposite = move;
        opposite.verb = std::array{Take, Add, Divide, Take}.at(static_cast<std::size_t>(move.verb));
        far = after({before}, opposite).sides.at(1 - near);
    } else if (!far.empty()) {
        far.back().size = far.back().size + random.anyOf({-2, -1, 1, 2, 10});
    }
    return line;
}

} // namespace

std::vector<std::string> botchedWorkingOf(const std::string& equation, Random& random) {
    const Statement start = statementIn(equation).value_or(Statement{});
    const Route right = routeFrom({start}).value_or(Route{});
    if (right.moves.size() < 2)
        return {};
    const auto step = static_cast<std::size_t>(random.between(0, static_cast<int>(right.moves.size()) - 1));
    Statements lines(right.lines.begin(), right.lines.begin() + static_cast<std::ptrdiff_t>(step));
    const Statement before = lines.empty() ? start : lines.back();
    const Statement wrong = lines.emplace_back(slipped(before, right.moves[step], random));
    const Route onward = routeFrom({wrong}).value_or(Route{});
    lines.insert(lines.end(), onward.lines.begin(), onward.lines.end());

    // It must be a slip that a pupil's own line would be told of, and the answer must look as good as the
    // true one.
    const Verdict verdict = judge(notationOf(before), notationOf(wrong), witnessFor(right.end).at('X'));
    if (!verdict.isFalse() || !verdict.slip || lines.size() < 2 || lines.size() > 4 ||
        !homeOf(lines.back(), 'X'))
        return {};
    const Fraction answer = witnessFor({lines.back()}).at('X');
    std::vector<std::string> notations;
    for (const Statement& line : answer.isWhole() && answer > 0 ? lines : Statements{})
        notations.push_back(notationOf(line));
    return notations;
}

} // namespace numberyard::algebra
