#include "learning/topics.h"

#include <map>

namespace numberyard {
namespace {

// The registry, by topic number.
struct Index {
    std::vector<const Topic*> topics = std::vector<const Topic*>(allTopics().size());
    std::vector<std::string_view> keys = std::vector<std::string_view>(topics.size());
    std::vector<std::vector<Question>> facts = std::vector<std::vector<Question>>(topics.size());
    std::vector<TopicId> withFacts;
    std::map<std::string, Question> factsById;

    Index() {
        for (const Topic& topic : allTopics()) {
            const auto number = static_cast<std::size_t>(topic.id);
            if (number >= topics.size() || topics[number])
                throw std::logic_error(std::string(topic.key) +
                                       " must take the next topic number that is free");
            topics[number] = &topic;
            keys[number] = topic.key;
            for (const Question::Parts& parts : topic.facts)
                factsById.emplace(parts.equation, facts[number].emplace_back(topic.id, parts));
            if (!topic.facts.empty())
                withFacts.push_back(topic.id);
        }
    }

    static const Index& instance() {
        static const Index index;
        return index;
    }
};

} // namespace

const std::vector<std::string_view>& namesOf(TopicId /*unused*/) {
    return Index::instance().keys;
}

const Topic& topicOf(TopicId id) {
    return *Index::instance().topics.at(static_cast<std::size_t>(id));
}

std::vector<TopicId> topicsOfGame(std::string_view game) {
    std::vector<TopicId> ids;
    for (const Topic& topic : allTopics()) {
        if (topic.game == game)
            ids.push_back(topic.id);
    }
    return ids;
}

const std::vector<TopicId>& factTopics() {
    return Index::instance().withFacts;
}

const std::vector<Question>& factsOf(TopicId topic) {
    return Index::instance().facts.at(static_cast<std::size_t>(topic));
}

std::optional<Question> factNamed(const std::string& id) {
    const auto& facts = Index::instance().factsById;
    const auto found = facts.find(id);
    return found == facts.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Question> askAbout(TopicId topic, Random& random) {
    if (const std::vector<Question>& facts = factsOf(topic); !facts.empty())
        return facts[static_cast<std::size_t>(random.between(0, static_cast<int>(facts.size()) - 1))];
    return topicOf(topic).ask ? std::optional(Question(topic, topicOf(topic).ask(random))) : std::nullopt;
}

} // namespace numberyard
