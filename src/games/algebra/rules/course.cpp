#include "games/algebra/rules/course.h"

#include "games/algebra/rules/parser.h"

#include <algorithm>

namespace numberyard::algebra {
namespace {

template <typename Work, typename Value = std::invoke_result_t<Work>>
Value orEmpty(Work work) {
    const auto result = orFault(work);
    return result.index() == 0 ? Value(std::get<0>(result)) : Value{};
}

Statements statementsOf(const std::vector<std::string>& lines) {
    Statements statements;
    for (const std::string& line : lines)
        statements.push_back(anyStatementIn(line).value_or(Statement{}));
    return statements;
}

Course::Stage stageAt(const Statements& statements) {
    if (!isFinished(statements))
        return Course::Stage::Moving;
    return lettersOf(statements.front()).empty() ? Course::Stage::Concluding : Course::Stage::Turning;
}

bool repeatsALetter(const Part& part) {
    std::string letters = part.above + part.below;
    std::ranges::sort(letters);
    return std::ranges::adjacent_find(letters) != letters.end();
}

std::string withValues(const std::string& line, const Values& values, bool decimals) {
    std::string text;
    char before = '=';
    for (const char each : line) {
        if (values.contains(each)) {
            const std::string value = notationOf(Part{values.at(each)}, decimals);
            const bool plain = value.find_first_of("-/") == std::string::npos;
            const bool opens = std::string_view("+-*/(=<>").find(before) != std::string_view::npos;
            text.append(opens ? "" : "*").append(plain ? value : '(' + value + ')');
        } else {
            text += each;
        }
        before = each;
    }
    return text;
}

} // namespace

std::optional<Course> Course::of(Task task) {
    Course course{std::move(task)};
    std::vector<Entry> entries;
    for (int place = 0; const std::string& line : course.task.given) {
        entries.push_back({{place++}, line});
        // A teacher's products and powers are worked out for nothing.
        if (const std::string plain = notationOf(statementsOf({line}).front()); plain != line)
            entries.push_back({entries.back().of, plain});
    }
    if (entries.empty())
        return std::nullopt;
    course.begin(entries);
    if (course.task.plot || !course.task.botched.empty())
        course.stage = course.task.plot ? Stage::Forming : Stage::Spotting;
    return course.isSound() ? std::optional(course) : std::nullopt;
}

bool Course::isSound() const {
    const auto count = static_cast<int>(task.given.size());
    const auto isRead = [](const std::string& line) { return anyStatementIn(line).has_value(); };
    const auto fits = [&](const Entry& entry) { return entry.of.value < count && isRead(entry.line); };
    return count >= 1 && count <= 2 && chosen.value < count && fixed >= 1 && fixed <= std::ssize(trail) &&
           std::ranges::all_of(task.given, isRead) && std::ranges::all_of(task.botched, isRead) &&
           std::ranges::all_of(trail, fits) && routeFrom(statementsOf(task.given)) &&
           routeFrom(statements()) &&
           (stage != Stage::Spotting || botchedLine() < std::ssize(task.botched)) &&
           (stage < Stage::Moving || (stage <= Stage::Signing) != isFinished(statements()));
}

Statements Course::statements() const {
    std::vector<std::string> lines = task.given;
    for (const Entry& entry : trail)
        lines.at(static_cast<std::size_t>(entry.of.value)) = entry.line;
    return statementsOf(lines);
}

Values Course::witness() const {
    return orEmpty([this] { return witnessFor(routeFrom(statementsOf(task.given)).value_or(Route{}).end); });
}

std::optional<Statement> Course::lineAfter(const Operation& move) const {
    // In symbols. A teacher's equation may need more, and then gets it.
    const std::size_t room = std::max<std::size_t>(30, task.given.front().size() + 8);
    return orEmpty([&]() -> std::optional<Statement> {
        Statements next = statements();
        const std::string line = notationOf(after(next, move));
        Statement& changed = next.at(static_cast<std::size_t>(move.on));
        changed = statementIn(line).value_or(Statement{});
        const auto isTangled = [](const Sum& sum) { return std::ranges::any_of(sum, repeatsALetter); };
        const bool fits = line.size() <= room && std::ranges::none_of(changed.sides, isTangled);
        const Route onward = route();
        const bool needed = !onward.lines.empty() && notationOf(onward.lines.front()) == line;
        return needed || (fits && statementIn(line) && routeFrom(next, move.on)) ? std::optional(changed)
                                                                                 : std::nullopt;
    });
}

Ending Course::ending() const {
    return tiltOf(trail.back().line, {}) == 0 ? Ending::EveryNumber : Ending::NoNumber;
}

int Course::botchedLine() const {
    const auto isFalse = [values = witness()](const std::string& line) { return tiltOf(line, values) != 0; };
    return static_cast<int>(std::ranges::find_if(task.botched, isFalse) - task.botched.begin());
}

Verdict Course::verdictOnWorm() const {
    const auto place = static_cast<std::size_t>(botchedLine());
    if (place >= task.botched.size())
        return {};
    return judge(place == 0 ? task.given.front() : task.botched[place - 1], task.botched[place],
                 witness()['X']);
}

void Course::begin(std::vector<Entry> entries) {
    trail = std::move(entries);
    fixed = static_cast<int>(trail.size());
    par = static_cast<int>(route().moves.size());
    stage = stageAt(statements());
}

void Course::add(const Operation& move, const Statement& line) {
    trail.push_back({{move.on}, notationOf(line), notationOf(move)});
    chosen = {move.on};
    ++moves;
    stage = stageAt(statements());
}

void Course::takeBack() {
    chosen = trail.back().of;
    trail.pop_back();
    stage = Stage::Moving;
}

std::vector<std::string> proofOf(const std::string& line, const Values& values) {
    return orEmpty([&] {
        const Statement read = statementsOf({line}).front();
        const Statement totals{{Sum{{worthOf(read.sides[0], values)}}, Sum{{worthOf(read.sides[1], values)}}},
                               read.relation,
                               read.decimals};
        std::vector<std::string> lines{withValues(line, values, read.decimals), notationOf(totals)};
        for (std::string& each : lines) {
            if (!isTrueOf(read, values))
                each.insert(std::ranges::find(each, '='), '!');
        }
        return lines;
    });
}

int tiltOf(const std::string& line, const Values& values) {
    return orEmpty([&] { return leanOf(statementsOf({line}).front(), values); });
}

} // namespace numberyard::algebra
