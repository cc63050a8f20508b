#include "games/soroban/rules/practice.h"

#include "games/soroban/rules/grades.h"

#include <algorithm>

namespace numberyard::soroban {
namespace {

using abacus::withDigit;

// What one miss adds, where all the needs of a rule, or all the digits, together weigh 1.
constexpr double missWeight = 0.35;

std::vector<int> digitsHeldFor(Need need) {
    std::vector<int> digits;
    for (int held = 1; held <= 9; ++held) {
        if (ruleFor(held, need.digit, need.subtracts) == need.rule)
            digits.push_back(held);
    }
    // Adding to an empty rod is only setting a number, but borrowing for one is the classic case.
    if (need.subtracts && need.rule == Rule::Ten)
        digits.push_back(0);
    return digits;
}

std::vector<Rule> rulesOf(Drill drill) {
    if (drill == Drill::Mixed)
        return {Rule::Direct, Rule::Five, Rule::Ten};
    if (drill == Drill::Direct)
        return {Rule::Direct};
    return {drill == Drill::Five ? Rule::Five : Rule::Ten};
}

Need chooseNeed(const Settings& settings, const Trouble& trouble, Random& random) {
    const bool subtracts =
        settings.signs == Signs::Both ? random.chance(0.5) : settings.signs == Signs::Subtract;
    std::vector<Need> needs;
    std::vector<double> weights;
    for (const Rule rule : rulesOf(settings.drill)) {
        const std::size_t first = needs.size();
        for (Need need{subtracts, rule, 1}; need.digit <= 9; ++need.digit) {
            if (!digitsHeldFor(need).empty())
                needs.push_back(need);
        }
        for (std::size_t index = first; index < needs.size(); ++index)
            weights.push_back((1.0 / static_cast<double>(needs.size() - first)) +
                              (missWeight * trouble.with(needs[index])));
    }
    return needs[random.weighted(weights)];
}

Value numberOf(int digits, Random& random) {
    const int least = static_cast<int>(abacus::worthOf(digits - 1));
    return static_cast<Value>(random.between(least, (10 * least) - 1));
}

// The need is planted on one rod, and the rest are drawn until they call for nothing harder.
Task sumWith(Need need, int digits, Random& random) {
    const std::vector<int> held = digitsHeldFor(need);
    const bool borrows = need.subtracts && need.rule == Rule::Ten;
    const auto hasNeed = [need](const Move& move) {
        return Need{move.subtracts, move.rule, move.digit} == need;
    };
    while (true) {
        const int place = random.between(0, digits - 1);
        const int onRod = held.at(random.between(0, static_cast<int>(held.size()) - 1));
        const Value lender = borrows && place == digits - 1 ? abacus::worthOf(digits) : 0;
        const Value start = lender + withDigit(numberOf(digits, random), place, onRod);
        const Value size = withDigit(numberOf(digits, random), place, need.digit);
        const Sum sum{start, {{need.subtracts, size}}};
        if (sum.limitOn(abacus::mostRods))
            continue;
        if (const auto moves = movesOf(sum);
            hardestOf(moves) == need.rule && std::ranges::any_of(moves, hasNeed))
            return {TaskKind::Sum, sum};
    }
}

Value numberToRead(int digits, const Trouble& trouble, Random& random) {
    Value number = 0;
    for (int place = digits - 1; place >= 0; --place) {
        const int least = number == 0 ? 1 : 0;
        std::vector<double> weights;
        for (int digit = least; digit <= 9; ++digit)
            weights.push_back(0.1 + (missWeight * trouble.withDigit(digit)));
        number = withDigit(number, place, least + static_cast<int>(random.weighted(weights)));
    }
    return number;
}

Task writtenTask(const Settings& settings, Random& random) {
    const int digits = settings.digits.value;
    if (settings.drill == Drill::Columns) {
        const bool takes =
            settings.signs == Signs::Both ? random.chance(0.5) : settings.signs == Signs::Subtract;
        return anyColumn(5, digits, takes ? Total::Mixed : Total::Added, random);
    }
    // From 2 digits by 1, to 4 by 3.
    const int first = std::max(2, digits);
    const int second = (digits / 2) + 1;
    const bool decimals = settings.drill == Drill::Decimals;
    if (decimals ? random.chance(0.5) : settings.drill == Drill::Products)
        return anyProduct(first, second, decimals, random);
    return anyQuotient(first, second, decimals, (decimals && digits < 3) || random.chance(0.5), random);
}

Task practiceTask(const Settings& settings, const Trouble& trouble, Random& random) {
    if (settings.drill > Drill::Mixed)
        return writtenTask(settings, random);
    if (settings.drill != Drill::Read && settings.drill != Drill::Set)
        return sumWith(chooseNeed(settings, trouble, random), settings.digits.value, random);
    const Value number = numberToRead(settings.digits.value, trouble, random);
    return settings.drill == Drill::Read ? Task::read(number) : Task::set(number);
}

} // namespace

std::vector<Task> practiceTasks(const Settings& settings, const Trouble& trouble, Random& random) {
    std::vector<Task> tasks;
    while (std::ssize(tasks) < practiceLength) {
        const Task task = practiceTask(settings, trouble, random);
        // Some needs have a single sum, so trouble with one would otherwise fill the round with it.
        if (tasks.empty() || (task != tasks.back() && std::ranges::count(tasks, task) < 3))
            tasks.push_back(task);
    }
    return tasks;
}

std::vector<Task> anzanTasks(Fade fade, int digits, Random& random) {
    std::vector<Task> tasks;
    for (int index = 0; index < anzanLength; ++index) {
        const bool takes = fade != Fade::Heard && index % 3 == 2;
        const Task task = anyColumn(3 + (index / 3), digits, takes ? Total::Mixed : Total::Added, random);
        const Sum heard{task.column.front().size, {task.column.begin() + 1, task.column.end()}};
        tasks.push_back(fade == Fade::Heard ? Task{TaskKind::Flash, heard} : task);
    }
    return tasks;
}

std::vector<Task> flashTasks(const Settings& settings, Random& random) {
    std::vector<Task> tasks;
    while (std::ssize(tasks) < flashLength) {
        Sum sum{numberOf(settings.flashDigits.value, random), {}};
        while (std::ssize(sum.operands) + 1 < settings.flashCount.value) {
            const Value number = numberOf(settings.flashDigits.value, random);
            if (number != (sum.operands.empty() ? sum.start : sum.operands.back().size))
                sum.operands.push_back({false, number});
        }
        tasks.push_back({TaskKind::Flash, sum});
    }
    return tasks;
}

} // namespace numberyard::soroban
