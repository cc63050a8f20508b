#pragma once

#include "core/random.h"
#include "games/soroban/rules/task.h"

// The kyu grades, matched to those of Japan's Chambers of Commerce. Kyu 10 is the first.
namespace numberyard::soroban {

inline constexpr int firstKyu = 10;

struct Grade {
    static constexpr int columns = 10;

    // Of each column.
    int rows = 0;
    int digits = 0;
    // Of both factors together, and of the second at most.
    int productDigits = 0;
    int multiplier = 0;
    // Of the divisor and the quotient together, and of the divisor at most.
    int quotientDigits = 0;
    int divisor = 0;
    int products = 0;
    int quotients = 0;
    int minutes = 0;
    int pass = 0;

    [[nodiscard]] int questions() const { return columns + products + quotients; }
    [[nodiscard]] int fullMarks() const { return (10 * columns) + (5 * (products + quotients)); }
};

const Grade& gradeOf(int kyu);
constexpr bool hasDecimals(int kyu) {
    return kyu <= 3;
}
inline int marksFor(const Task& task) {
    return task.kind == TaskKind::Column ? 10 : 5;
}

// Its columns, then its products, then its quotients. No question comes twice.
std::vector<Task> paperOf(int kyu, Random& random);
// Ten questions of a paper, from each of its parts.
std::vector<Task> practiceFor(int kyu, Random& random);

// Only one whose total is Negative ever goes below zero.
enum class Total : std::uint8_t { Added, Mixed, Negative };
// Each has numbers of exactly so many digits. A column that takes away needs three rows.
Task anyColumn(int rows, int digits, Total total, Random& random);
Task anyProduct(int digits, int multiplier, bool decimals, Random& random);
// With decimals, one that does not come out is rounded. Otherwise it leaves a remainder.
Task anyQuotient(int digits, int divisor, bool decimals, bool comesOut, Random& random);

} // namespace numberyard::soroban
