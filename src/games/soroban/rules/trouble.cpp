#include "games/soroban/rules/trouble.h"

#include "games/soroban/rules/task.h"
#include "learning/fact.h"

#include <algorithm>

namespace numberyard::soroban {
namespace {

constexpr double leftAfterSuccess = 0.6;

void weigh(double& trouble, bool right, bool helped) {
    if (!right)
        trouble = std::min(Trouble::most, trouble + 1);
    else if (!helped)
        trouble *= leftAfterSuccess;
}

} // namespace

void Trouble::notice(const Attempt& attempt) {
    const std::optional<Task> task = Task::fromId(attempt.item);
    if (!task || task->skill() != attempt.skill) {
        noticeBond(attempt);
    } else if (task->kind == TaskKind::Sum) {
        const std::vector<Move> moves = movesOf(task->sum);
        for (const Move& move : moves) {
            if (move.rule == hardestOf(moves))
                weigh(m_needs[{move.subtracts, move.rule, move.digit}], attempt.right, attempt.helped);
        }
    } else if (task->kind != TaskKind::Flash) {
        noticeNumber(attempt, task->sum.result());
    }
}

double Trouble::with(Need need) const {
    const auto found = m_needs.find(need);
    return found == m_needs.end() ? 0 : found->second;
}

void Trouble::noticeBond(const Attempt& attempt) {
    const int whole = attempt.skill == Skill::BondsOfFive ? 5 : 10;
    for (int shown = 1; shown < whole; ++shown) {
        if (attempt.item != Fact::bond(attempt.skill, shown, whole).id())
            continue;
        // The friend that was asked for is the complement needed to add or take away `shown`.
        for (const bool subtracts : {false, true})
            weigh(m_needs[{subtracts, whole == 5 ? Rule::Five : Rule::Ten, shown}], attempt.right,
                  attempt.helped);
    }
}

void Trouble::noticeNumber(const Attempt& attempt, Value number) {
    const Value given = Sum::fromId(attempt.given).value_or(Sum{}).start;
    for (int place = 0; place < abacus::rodsFor(number); ++place) {
        const int digit = abacus::digitOf(number, place);
        weigh(m_digits.at(digit), digit == abacus::digitOf(given, place), attempt.helped);
    }
}

} // namespace numberyard::soroban
