#include "games/race/rules/tally.h"

namespace numberyard::race {

Form Form::of(std::span<const Answer> answers) {
    Form form;
    for (const Answer& answer : answers) {
        ++form.answers;
        form.right += answer.right() ? 1 : 0;
        form.time += answer.pacedTime();
    }
    return form;
}

void Tally::add(const Answer& answer) {
    answers.push_back(answer);
    right += answer.right() ? 1 : 0;
    streak = answer.right() ? streak + 1 : 0;
    bestStreak = std::max(bestStreak, streak);
}

Form Tally::last(std::size_t count) const {
    return Form::of(std::span(answers).last(std::min(count, answers.size())));
}

int Tally::missesOf(const Question& fact) const {
    return static_cast<int>(std::ranges::count_if(
        answers, [&](const Answer& each) { return each.fact == fact && !each.right(); }));
}

int Tally::rightsOf(const Question& fact) const {
    return static_cast<int>(std::ranges::count(answers, fact, &Answer::fact)) - missesOf(fact);
}

int Tally::score() const {
    if (right == 0)
        return 0;
    const double speedBonus = std::max(0.0, 300 - (10 * overall().meanSeconds()));
    return points() + static_cast<int>(std::lround(speedBonus));
}

} // namespace numberyard::race
