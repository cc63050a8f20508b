#include "games/race/rules/fact_choice.h"

#include "core/names.h"

#include <set>

namespace numberyard::race {

const std::vector<std::string_view>& namesOf(FactSet /*unused*/) {
    static const auto names = [] {
        std::vector<std::string_view> all{"mixed"};
        for (const TopicId id : factTopics())
            all.push_back(topicOf(id).setName.empty() ? topicOf(id).key : topicOf(id).setName);
        return all;
    }();
    return names;
}

FactSet setOf(TopicId topic) {
    const auto found = std::ranges::find(factTopics(), topic);
    return static_cast<FactSet>(1 + (found == factTopics().end() ? 0 : found - factTopics().begin()));
}

bool hasTables(TopicId topic) {
    return std::ranges::any_of(numberyard::factsOf(topic), &Question::table);
}

std::vector<TopicId> topicsOf(const Settings& settings) {
    std::vector<TopicId> topics;
    for (const TopicId topic : factTopics()) {
        if (settings.set == FactSet::Mixed ? std::ranges::count(settings.mix, topic) > 0
                                           : setOf(topic) == settings.set)
            topics.push_back(topic);
    }
    return topics.empty() ? Settings{}.mix : topics;
}

std::vector<int> tablesOf(const Settings& settings) {
    std::vector<int> tables;
    for (int table = firstTable; table <= lastTable; ++table) {
        if (std::ranges::count(settings.tables, table) > 0)
            tables.push_back(table);
    }
    return tables.empty() ? Settings{}.tables : tables;
}

void chooseTopics(Settings& settings, const std::vector<TopicId>& topics) {
    if (topics.size() == 1) {
        settings.set = setOf(topics.front());
    } else if (!topics.empty()) {
        settings.set = FactSet::Mixed;
        settings.mix = topics;
        settings.mix = topicsOf(settings);
    }
}

Settings keptTo(Settings settings, const std::vector<TopicId>& offered) {
    std::vector<TopicId> topics = topicsOf(settings);
    std::erase_if(topics, [&](TopicId topic) { return std::ranges::count(offered, topic) == 0; });
    if (topics.empty() && !offered.empty())
        topics.push_back(offered.front());
    chooseTopics(settings, topics);
    return settings;
}

std::vector<Question> factsOf(const Settings& settings) {
    const std::vector<int> tables = tablesOf(settings);
    std::vector<Question> facts;
    // A half is also a division by 2, and must not be there twice.
    std::set<std::string> ids;
    for (const TopicId topic : topicsOf(settings)) {
        for (const Question& fact : numberyard::factsOf(topic)) {
            const bool chosen = fact.table() == 0 || std::ranges::count(tables, fact.table()) > 0;
            if (chosen && ids.insert(fact.id()).second)
                facts.push_back(fact);
        }
    }
    return facts;
}

std::vector<Question> factsOf(FactSet set) {
    return factsOf(Settings{.set = set});
}

std::string factsKey(const Settings& settings) {
    const std::vector<TopicId> topics = topicsOf(settings);
    std::string key(nameOf(settings.set));
    if (settings.set == FactSet::Mixed && topics != Settings{}.mix) {
        for (const TopicId topic : topics)
            key.append(".").append(nameOf(setOf(topic)));
    }
    if (std::ranges::any_of(topics, hasTables)) {
        for (const int table : tablesOf(settings))
            key.append(".").append(std::to_string(table));
    }
    return key;
}

std::vector<int> possibleAnswers(std::span<const Question> facts) {
    std::set<int> answers;
    for (const Question& fact : facts)
        answers.insert(fact.wholeAnswer());
    return {answers.begin(), answers.end()};
}

bool needsKeypad(std::span<const Question> facts) {
    return std::ranges::count(facts, AnswerInput::Keypad, &Question::input) > 0;
}

bool fitsAFrame(const Question& fact) {
    const auto& [kind, part, whole] = fact.picture();
    return kind == Question::Picture::Kind::Frames && whole <= 10 && fact.numbers().front() == part &&
           fact.tokens().front().kind == Question::Token::Kind::Number;
}

} // namespace numberyard::race
