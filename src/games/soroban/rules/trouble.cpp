#include "games/soroban/rules/trouble.h"

#include "games/soroban/rules/task.h"
#include "learning/topics.h"

#include <algorithm>
#include <cmath>

namespace numberyard::soroban {
namespace {

constexpr double leftAfterSuccess = 0.6;

// Older misses count for less. This many in a row would weigh as much.
double missesOf(const Lately& lately) {
    const double left = 1 - ((lately.tries - lately.right) * (1 - Lately::factMemory));
    return left > 0 ? std::log(left) / std::log(Lately::factMemory) : Trouble::most;
}

void weigh(double& trouble, bool right, bool helped) {
    if (!right)
        trouble = std::min(Trouble::most, trouble + 1);
    else if (!helped)
        trouble *= leftAfterSuccess;
}

} // namespace

Trouble::Trouble(const Mastery& mastery) {
    for (const Rule rule : {Rule::Five, Rule::Ten}) {
        const TopicId topic = rule == Rule::Five ? TopicId::BondsOfFive : TopicId::BondsOfTen;
        for (const Question& fact : factsOf(topic)) {
            const Lately lately = mastery.of(fact);
            // The friend that was asked for is the complement needed to add or take away the one shown.
            for (const bool subtracts : {false, true})
                m_bonds[{subtracts, rule, fact.numbers().front()}] = missesOf(lately);
        }
    }
}

void Trouble::notice(const Attempt& attempt) {
    const std::optional<Task> task = Task::fromId(attempt.item);
    if (!task || task->topic() != attempt.topic)
        return;
    if (task->kind == TaskKind::Sum) {
        const std::vector<Move> moves = movesOf(task->sum);
        for (const Move& move : moves) {
            if (move.rule == hardestOf(moves))
                weigh(m_needs[{move.subtracts, move.rule, move.digit}], attempt.right, attempt.helped);
        }
    } else if (task->kind == TaskKind::Read || task->kind == TaskKind::Set) {
        noticeNumber(attempt, task->sum.result());
    }
}

double Trouble::with(Need need) const {
    const auto in = [&](const std::map<Need, double>& troubles) {
        return troubles.contains(need) ? troubles.at(need) : 0;
    };
    return std::min(most, in(m_needs) + in(m_bonds));
}

void Trouble::noticeNumber(const Attempt& attempt, Value number) {
    const Value given = Sum::fromId(attempt.given).value_or(Sum{}).start;
    for (int place = 0; place < abacus::rodsFor(number); ++place) {
        const int digit = abacus::digitOf(number, place);
        weigh(m_digits.at(digit), digit == abacus::digitOf(given, place), attempt.helped);
    }
}

} // namespace numberyard::soroban
