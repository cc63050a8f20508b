#include "games/race/rules/picker.h"

#include "learning/choosing.h"

namespace numberyard::race {
namespace {

template <typename Value>
Value anyOf(const std::vector<Value>& values, Random& random) {
    return values.at(static_cast<std::size_t>(random.between(0, static_cast<int>(values.size()) - 1)));
}

class ListPicker : public Picker {
public:
    explicit ListPicker(std::vector<Question> facts, Estimates estimates = {})
        : m_facts(std::move(facts)), m_estimates(std::move(estimates)) {}

    [[nodiscard]] std::span<const Question> facts() const override { return m_facts; }

    [[nodiscard]] bool hasJustMastered(const Tally& tally) const override {
        const Question& fact = tally.answers.back().fact;
        Estimate estimate = atStart(fact);
        bool before = false;
        for (const Answer& answer : tally.answers) {
            if (answer.fact == fact) {
                before = estimate.mastered();
                estimate.notice(answer.attempt());
            }
        }
        return estimate.mastered() && !before;
    }

protected:
    [[nodiscard]] Estimate atStart(const Question& fact) const {
        const auto found = m_estimates.find(fact.id());
        return found == m_estimates.end() ? Estimate{} : found->second;
    }

private:
    std::vector<Question> m_facts;
    Estimates m_estimates;
};

class DifficultyPicker : public ListPicker {
public:
    using ListPicker::ListPicker;

    Question draw(const PairBook& pairs, const Tally& /*unused*/, Random& random) const override {
        std::vector<double> weights;
        std::map<TopicId, double> topicWeights;
        for (const Question& fact : facts())
            topicWeights[fact.topic()] += weights.emplace_back(statsOf(pairs, fact).difficulty);
        for (std::size_t i = 0; i < weights.size(); ++i)
            weights[i] /= topicWeights[facts()[i].topic()];
        return facts()[random.weighted(weights)];
    }
};

class MasteryPicker final : public DifficultyPicker {
public:
    MasteryPicker(std::vector<Question> list, const Estimates& estimates)
        : DifficultyPicker(std::move(list), estimates) {
        for (const Question& fact : facts())
            m_atStart.push_back(atStart(fact));
    }

    Question draw(const PairBook& pairs, const Tally& tally, Random& random) const override {
        const std::span<const Question> all = facts();
        std::vector<Estimate> estimates = m_atStart;
        for (const Answer& answer : tally.answers) {
            const auto place = static_cast<std::size_t>(std::ranges::find(all, answer.fact) - all.begin());
            if (place < estimates.size())
                estimates[place].notice(answer.attempt());
        }
        if (std::ranges::all_of(estimates, &Estimate::mastered))
            return DifficultyPicker::draw(pairs, tally, random);
        const Form recent = tally.last(answersHeeded);
        return all[random.weighted(askingWeights(all, estimates, recent.answers, recent.right,
                                                 tally.count() > 0 && tally.streak == 0))];
    }

private:
    // In a long race, a good or bad start must not be paid back for ever.
    static constexpr std::size_t answersHeeded = 30;

    std::vector<Estimate> m_atStart;
};

class DrillPicker final : public ListPicker {
public:
    using ListPicker::ListPicker;

    Question draw(const PairBook& /*unused*/, const Tally& tally, Random& random) const override {
        std::map<int, std::vector<Question>> byRights;
        for (const Question& fact : facts())
            byRights[tally.rightsOf(fact)].push_back(fact);
        return anyOf(byRights.begin()->second, random);
    }
};

} // namespace

Estimates estimatesOf(const Mastery& mastery, std::span<const Question> facts) {
    Estimates estimates;
    for (const Question& fact : facts) {
        if (const Estimate estimate = mastery.of(fact); estimate.tries > 0)
            estimates[fact.id()] = estimate;
    }
    return estimates;
}

SharedPicker masteryPicker(std::vector<Question> facts, const Estimates& estimates) {
    return std::make_shared<MasteryPicker>(std::move(facts), estimates);
}

SharedPicker difficultyPicker(std::vector<Question> facts) {
    return std::make_shared<DifficultyPicker>(std::move(facts));
}

SharedPicker drillPicker(std::vector<Question> facts, Estimates estimates) {
    return std::make_shared<DrillPicker>(std::move(facts), std::move(estimates));
}

Question QuestionQueue::next(const Picker& picker, const PairBook& pairs, const Tally& tally,
                             Random& random) {
    const Question fact = choose(picker, pairs, tally, random);
    std::erase_if(m_returns, [&](const Return& waiting) { return waiting.fact == fact; });
    return fact;
}

Question QuestionQueue::choose(const Picker& picker, const PairBook& pairs, const Tally& tally,
                               Random& random) const {
    if (const auto due = std::ranges::find(m_returns, tally.count(), &Return::due); due != m_returns.end())
        return due->fact;

    const auto fresh = [&](const Question& fact) {
        return tally.answers.empty() || fact != tally.answers.back().fact;
    };
    const auto free = [&](const Question& fact) {
        return fresh(fact) && std::ranges::count(m_returns, fact, &Return::fact) == 0;
    };
    for (int redraws = 0; redraws <= mostRedraws; ++redraws) {
        if (const Question fact = picker.draw(pairs, tally, random); free(fact))
            return fact;
    }

    const auto facts = picker.facts();
    if (const auto found = std::ranges::find_if(facts, free); found != facts.end())
        return *found;
    // Everything else is waiting to return, so the one that has waited longest comes early.
    return m_returns.empty() || !fresh(m_returns.front().fact) ? facts.front() : m_returns.front().fact;
}

void QuestionQueue::bringBack(const Tally& tally, Random& random) {
    const int missed = tally.count() - 1;
    // The latest slot is always free: earlier misses cannot reach it.
    std::vector<int> slots;
    for (int due = missed + soonestReturn; due <= missed + latestReturn; ++due) {
        if (std::ranges::count(m_returns, due, &Return::due) == 0)
            slots.push_back(due);
    }
    m_returns.push_back(
        {tally.answers.back().fact, slots.empty() ? missed + latestReturn : anyOf(slots, random)});
}

} // namespace numberyard::race
