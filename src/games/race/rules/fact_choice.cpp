#include "games/race/rules/fact_choice.h"

#include "core/names.h"

#include <set>

namespace numberyard::race {

const std::vector<std::string_view>& namesOf(FactSet /*unused*/) {
    static const auto names = [] {
        std::vector<std::string_view> all{"mixed"};
        for (const TopicId id : allStations())
            all.push_back(topicOf(id).setName.empty() ? topicOf(id).key : topicOf(id).setName);
        return all;
    }();
    return names;
}

FactSet setOf(TopicId topic) {
    const auto found = std::ranges::find(allStations(), topic);
    return static_cast<FactSet>(1 + (found == allStations().end() ? 0 : found - allStations().begin()));
}

bool hasTables(TopicId topic) {
    return topic == TopicId::TimesTables || topic == TopicId::Divisions;
}

std::vector<TopicId> topicsOf(const Settings& settings) {
    std::vector<TopicId> topics;
    for (const TopicId topic : allStations()) {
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

std::vector<Question> itemsOf(const Settings& settings) {
    const std::vector<int> tables = tablesOf(settings);
    std::vector<Question> facts;
    // A half is also a division by 2, and must not be there twice.
    std::set<std::string> ids;
    for (const TopicId topic : topicsOf(settings)) {
        for (const Question& fact : numberyard::itemsOf(topic)) {
            const bool chosen = fact.table() == 0 || std::ranges::count(tables, fact.table()) > 0;
            if (chosen && ids.insert(fact.item()).second)
                facts.push_back(fact);
        }
    }
    return facts;
}

std::vector<Question> itemsOf(FactSet set) {
    return itemsOf(Settings{.set = set});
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

int tilesFor(std::span<const Question> items) {
    int tiles = 0;
    for (const Question& item : items) {
        if (topicOf(item.topic()).tiles == 0)
            return 0;
        tiles = std::max(tiles, topicOf(item.topic()).tiles);
    }
    return tiles;
}

bool fitsAFrame(const Question& fact) {
    return (fact.topic() == TopicId::BondsOfFive || fact.topic() == TopicId::BondsOfTen) &&
           fact.id() == fact.item();
}

} // namespace numberyard::race
