#include "games/race/rules/picker.h"

#include <algorithm>
#include <map>

namespace numberyard::race {
namespace {

constexpr int mostRedraws = 10;
// More than any topic has kinds, so each has been asked.
constexpr int flawlessProof = 5;
constexpr int missesForABreather = 2;
// The race of a long written method is over before a second miss could tell.
constexpr double longMethodEffort = 12;

// A child who is behind needs more easy questions between two that they must work out. Facts are learnt by
// meeting them often, so they go on as before.
bool needsABreather(const Tally& tally, TopicId topic) {
    const int misses = tally.count() - tally.right;
    return !topicOf(topic).facts && tally.right < aimedSuccess * tally.count() &&
           (misses >= missesForABreather || topicOf(topic).effort() > longMethodEffort);
}

class ListPicker : public Picker {
public:
    explicit ListPicker(std::vector<Question> items) : m_items(std::move(items)) {}

    std::optional<Question> draw(const Knowledge& known, Random& random, const Filter& free) const final {
        const std::vector<double> weights = weightsFor(known);
        for (int redraws = 0; redraws <= mostRedraws; ++redraws) {
            if (Question question = vary(m_items[random.weighted(weights)], known, random); free(question))
                return question;
        }
        const auto found = std::ranges::find_if(m_items, free);
        return found == m_items.end() ? std::nullopt : std::optional(*found);
    }

    [[nodiscard]] bool asks(const Question& question) const final {
        return std::ranges::count(m_items, question.item(), &Question::item) > 0;
    }

protected:
    [[nodiscard]] virtual std::vector<double> weightsFor(const Knowledge& known) const = 0;
    virtual Question vary(const Question& item, const Knowledge& /*known*/, Random& random) const {
        return item.another(random, false);
    }

    // Only those for which `count` is least.
    [[nodiscard]] std::vector<double> leastBy(const std::function<int(const Question&)>& count) const {
        std::vector<double> weights(m_items.size());
        std::ranges::transform(m_items, weights.begin(), count);
        const double least = std::ranges::min(weights);
        std::ranges::transform(weights, weights.begin(),
                               [least](double each) { return each == least ? 1 : 0; });
        return weights;
    }

    [[nodiscard]] std::span<const Question> items() const { return m_items; }

private:
    std::vector<Question> m_items;
};

class DifficultyPicker final : public ListPicker {
public:
    using ListPicker::ListPicker;

protected:
    [[nodiscard]] std::vector<double> weightsFor(const Knowledge& known) const override {
        std::vector<double> weights;
        std::map<TopicId, double> topicWeights;
        for (const Question& item : items())
            topicWeights[item.topic()] += weights.emplace_back(statsOf(known.pairs, item).difficulty);
        for (std::size_t i = 0; i < weights.size(); ++i)
            weights[i] /= topicWeights[items()[i].topic()];
        return weights;
    }
};

class MasteryPicker final : public ListPicker {
public:
    MasteryPicker(std::vector<Question> list, std::vector<Share> shares, bool anyForm)
        : ListPicker(std::move(list)), m_shares(std::move(shares)), m_anyForm(anyForm) {}

protected:
    [[nodiscard]] std::vector<double> weightsFor(const Knowledge& known) const override {
        // In a long race, a good or bad start must not be paid back for ever.
        constexpr std::size_t answersHeeded = 30;
        const Form recent = known.tally.last(answersHeeded);
        std::vector<double> weights =
            askingWeights(items(), m_shares, known.mastery, recent.answers, recent.right);
        if (const std::optional<TopicId> topic = owed(known.tally)) {
            for (std::size_t i = 0; i < weights.size(); ++i)
                weights[i] *= items()[i].topic() == *topic ? 1 : 0;
        }
        return weights;
    }

    Question vary(const Question& item, const Knowledge& known, Random& random) const override {
        return item.another(random, m_anyForm && known.mastery.of(item).streak > 0);
    }

private:
    // The first topic that has fallen behind its due. A missed question that is to be worked out again will
    // do for its topic: with a new one as well, both would keep coming back.
    [[nodiscard]] std::optional<TopicId> owed(const Tally& tally) const {
        for (const Share& share : m_shares) {
            const auto isOfIt = [&share](const Answer& answer) { return answer.fact.topic() == share.topic; };
            const auto last = std::ranges::find_if(tally.answers.rbegin(), tally.answers.rend(), isOfIt);
            if (last != tally.answers.rend() && !last->right() && !last->fact.isFact())
                continue;
            const int every = share.every * (needsABreather(tally, share.topic) ? 2 : 1);
            if (every > 0 && every * std::ranges::count_if(tally.answers, isOfIt) <= tally.count() &&
                std::ranges::count(items(), share.topic, &Question::topic) > 0)
                return share.topic;
        }
        return std::nullopt;
    }

    std::vector<Share> m_shares;
    bool m_anyForm;
};

class DrillPicker final : public ListPicker {
public:
    using ListPicker::ListPicker;

protected:
    [[nodiscard]] std::vector<double> weightsFor(const Knowledge& known) const override {
        return leastBy([&known](const Question& question) { return known.tally.rightsOf(question); });
    }

    Question vary(const Question& item, const Knowledge& /*known*/, Random& /*random*/) const override {
        return item;
    }
};

class RotaPicker final : public ListPicker {
public:
    RotaPicker(std::vector<Question> list, bool inOrder) : ListPicker(std::move(list)), m_inOrder(inOrder) {}

    [[nodiscard]] bool repeatsMisses() const override { return false; }
    // A proof allows one miss, and there is no use in going on once it is lost, or plainly won. Facts are
    // many and quick, so a few of them settle nothing.
    [[nodiscard]] bool isDone(const Tally& tally) const override {
        const int misses = tally.count() - tally.right;
        const bool flawless = misses == 0 && tally.right >= flawlessProof && !items().front().isFact();
        return !m_inOrder && (misses > 1 || flawless);
    }

protected:
    [[nodiscard]] std::vector<double> weightsFor(const Knowledge& known) const override {
        std::vector<double> weights = leastBy([&known](const Question& item) {
            return static_cast<int>(std::ranges::count_if(known.tally.answers, [&item](const Answer& answer) {
                return answer.fact.item() == item.item();
            }));
        });
        if (m_inOrder && !items().front().isFact())
            std::fill(std::ranges::find(weights, 1) + 1, weights.end(), 0);
        return weights;
    }

private:
    bool m_inOrder;
};

class PlacementPicker final : public Picker {
public:
    explicit PlacementPicker(std::vector<TopicId> offered) : m_offered(std::move(offered)) {}

    std::optional<Question> draw(const Knowledge& known, Random& random,
                                 const Filter& /*free*/) const override {
        const TopicId topic = placementFrom(known.tally).next(m_offered).value_or(m_offered.front());
        const Question item =
            known.tally.answers.empty() ? itemsOf(topic).front() : random.anyOf(Placement::itemsToAsk(topic));
        return item.another(random, false);
    }

    [[nodiscard]] bool asks(const Question& question) const override {
        return !question.item().empty() && strandOf(question.topic()) != Strand::Branches;
    }
    [[nodiscard]] bool repeatsMisses() const override { return false; }
    [[nodiscard]] bool isDone(const Tally& tally) const override {
        return !placementFrom(tally).next(m_offered);
    }

private:
    std::vector<TopicId> m_offered;
};

} // namespace

SharedPicker difficultyPicker(std::vector<Question> items) {
    return std::make_shared<DifficultyPicker>(std::move(items));
}

SharedPicker masteryPicker(std::vector<Question> items, std::vector<Share> shares, bool anyForm) {
    return std::make_shared<MasteryPicker>(std::move(items), std::move(shares), anyForm);
}

SharedPicker drillPicker(std::vector<Question> questions) {
    return std::make_shared<DrillPicker>(std::move(questions));
}

SharedPicker rotaPicker(std::vector<Question> items, bool inOrder) {
    return std::make_shared<RotaPicker>(std::move(items), inOrder);
}

SharedPicker placementPicker(const std::vector<Share>& offered) {
    std::vector<TopicId> stations(offered.size());
    std::ranges::transform(offered, stations.begin(), &Share::topic);
    return std::make_shared<PlacementPicker>(std::move(stations));
}

Placement placementFrom(const Tally& tally) {
    Placement placement;
    for (const Answer& answer : tally.answers) {
        if (strandOf(answer.fact.topic()) != Strand::Branches)
            placement.notice(answer.fact.topic(), answer.right());
    }
    return placement;
}

Question QuestionQueue::next(const Picker& picker, const Knowledge& known, Random& random) {
    const Question question = choose(picker, known, random);
    std::erase_if(m_returns, [&](const Return& waiting) { return isSame(waiting.fact, question); });
    return question;
}

Question QuestionQueue::choose(const Picker& picker, const Knowledge& known, Random& random) const {
    const Tally& tally = known.tally;
    if (const auto due = std::ranges::find(m_returns, tally.count(), &Return::due); due != m_returns.end())
        return due->fact;
    const auto fresh = [&](const Question& question) {
        return tally.answers.empty() || !isSame(question, tally.answers.back().fact);
    };
    const auto free = [&](const Question& question) {
        return fresh(question) && std::ranges::none_of(m_returns, [&](const Return& waiting) {
                   return isSame(waiting.fact, question);
               });
    };
    if (const std::optional<Question> question = picker.draw(known, random, free))
        return *question;
    // Everything else is waiting to return, so the one that has waited longest comes early.
    if (!m_returns.empty() && fresh(m_returns.front().fact))
        return m_returns.front().fact;
    return picker.draw(known, random, [](const Question&) { return true; }).value_or(Question());
}

void QuestionQueue::bringBack(const Tally& tally, Random& random) {
    const int missed = tally.count() - 1;
    // The latest slot is always free: earlier misses cannot reach it.
    std::vector<int> slots;
    for (int due = missed + soonestReturn; due <= missed + latestReturn; ++due) {
        if (std::ranges::count(m_returns, due, &Return::due) == 0)
            slots.push_back(due);
    }
    const Question& question = tally.answers.back().fact;
    const bool late = slots.empty() || needsABreather(tally, question.topic());
    m_returns.push_back({question, late ? missed + latestReturn : random.anyOf(slots)});
}

} // namespace numberyard::race
