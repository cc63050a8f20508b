#include "games/soroban/rules/grades.h"

#include <algorithm>

namespace numberyard::soroban {
namespace {

// From kyu 1.
constexpr std::array<Grade, firstKyu> allGrades{{
    {10, 10, 11, 5, 10, 5, 20, 20, 30, 240},
    {10, 8, 9, 4, 8, 4, 20, 20, 30, 240},
    {10, 6, 7, 3, 6, 3, 20, 20, 30, 240},
    {10, 5, 7, 3, 6, 3, 20, 20, 30, 210},
    {10, 4, 6, 3, 5, 3, 20, 20, 30, 210},
    {10, 3, 5, 2, 4, 2, 20, 20, 30, 210},
    {10, 2, 4, 2, 4, 1, 10, 10, 20, 120},
    {8, 2, 4, 1, 3, 1, 10, 10, 20, 120},
    {5, 2, 3, 1, 0, 0, 20, 0, 20, 120},
    {5, 2, 3, 1, 0, 0, 20, 0, 20, 60},
}};

Value anyNumber(int digits, Random& random) {
    auto number = static_cast<Value>(random.between(1, 9));
    for (int place = 1; place < digits; ++place)
        number = (10 * number) + static_cast<Value>(random.between(0, 9));
    return number;
}

// A 1, or a 0 at the end, would make it a smaller question.
Value anyFactor(int digits, Random& random) {
    const Value number = anyNumber(digits, random);
    return number == 1 || number % 10 == 0 ? anyFactor(digits, random) : number;
}

// The last four take away, from kyu 7, and the very last may end below zero.
Total totalFor(int kyu, int index) {
    if (kyu > 7 || index < 6)
        return Total::Added;
    return kyu <= 2 && index == Grade::columns - 1 ? Total::Negative : Total::Mixed;
}

Task questionFor(int kyu, int index, Random& random) {
    const Grade& grade = gradeOf(kyu);
    if (index < Grade::columns)
        return anyColumn(grade.rows, grade.digits, totalFor(kyu, index), random);
    const bool multiplies = index < Grade::columns + grade.products;
    const int most = multiplies ? grade.multiplier : grade.divisor;
    const int second = most > 2 ? random.between(most - 1, most) : most;
    const bool decimals = hasDecimals(kyu) && index % 2 == 1;
    if (multiplies)
        return anyProduct(grade.productDigits - second, second, decimals, random);
    return anyQuotient(grade.quotientDigits - second, second, decimals, !decimals || index % 4 == 1, random);
}

} // namespace

const Grade& gradeOf(int kyu) {
    return allGrades.at(static_cast<std::size_t>(kyu - 1));
}

std::vector<Task> paperOf(int kyu, Random& random) {
    std::vector<Task> tasks;
    while (std::ssize(tasks) < gradeOf(kyu).questions()) {
        const Task task = questionFor(kyu, static_cast<int>(tasks.size()), random);
        if (std::ranges::count(tasks, task) == 0)
            tasks.push_back(task);
    }
    return tasks;
}

std::vector<Task> practiceFor(int kyu, Random& random) {
    const Grade& grade = gradeOf(kyu);
    const std::vector<Task> paper = paperOf(kyu, random);
    std::vector<Task> tasks;
    for (const int index : {0, 1, Grade::columns - 2, Grade::columns - 1})
        tasks.push_back(paper.at(index));
    for (int index = 0; index < 6; ++index)
        tasks.push_back(paper.at(index < 3 || grade.quotients == 0 ? Grade::columns + index
                                                                   : grade.questions() - 6 + index));
    return tasks;
}

Task anyColumn(int rows, int digits, Total total, Random& random) {
    const double taking = std::array{0.0, 0.4, 0.7}.at(static_cast<std::size_t>(total));
    while (true) {
        std::vector<Operand> column;
        bool dips = false;
        for (int row = 0; row < rows; ++row) {
            const bool subtracts = row > 1 && random.chance(taking);
            column.push_back({subtracts, anyNumber(digits, random)});
            dips = dips || totalOf(column) <= 0;
        }
        const bool takes = std::ranges::any_of(column, &Operand::subtracts);
        if (total == Total::Negative ? totalOf(column) < 0 : !dips && takes == (total == Total::Mixed))
            return Task::of(column);
    }
}

Task anyProduct(int digits, int multiplier, bool decimals, Random& random) {
    Product product;
    product.first.digits = anyFactor(digits, random);
    product.second.digits = anyFactor(multiplier, random);
    if (decimals) {
        product.first.places = random.between(0, std::min(digits, 2));
        product.second.places = random.between(1, std::min(multiplier, 3));
    }
    return Task::of(product);
}

Task anyQuotient(int digits, int divisor, bool decimals, bool comesOut, Random& random) {
    const Value quotient = anyFactor(digits, random);
    Product product{.first = {}, .second = {anyFactor(divisor, random)}, .divides = true};
    const auto size = static_cast<int>(product.second.digits);
    product.first.digits = quotient * product.second.digits;
    if (!decimals) {
        product.first.digits += static_cast<Value>(comesOut ? 0 : random.between(1, size - 1));
        return Task::of(product);
    }
    if (!comesOut) {
        // Within half a divisor either way, so it rounds up or down to that quotient.
        const int reach = (size - 1) / 2;
        product.first.digits += static_cast<Value>(random.between(0, 2 * reach));
        product.first.digits -= static_cast<Value>(reach);
    }
    product.second.places = random.between(1, std::min(divisor, 2));
    product.first.places = product.second.places + (comesOut ? random.between(0, 2) : Product::answerPlaces);
    product.first = product.first.trimmed();
    return Task::of(product);
}

} // namespace numberyard::soroban
