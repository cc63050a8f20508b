#include "learning/topics.h"

#include "learning/registry/lines.h"

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>

namespace numberyard {
namespace {

struct Listing {
    const Topic* topic = nullptr;
    Strand strand = Strand::Branches;
    double level = 0;
    std::vector<TopicId> needs;
    // Made when first wanted, by whichever thread that is.
    std::once_flag made;
    std::vector<Question> items;
};

struct Index {
    // By topic number.
    std::deque<Listing> listings;
    std::vector<std::string_view> keys;
    std::array<std::vector<TopicId>, mainLines.size() + 1> lines;
    std::vector<TopicId> stations;
    std::vector<TopicId> all;
    std::vector<TopicId> withFacts;

    Index() {
        using namespace registry;
        const std::array tables{countingLine(),  placesLine(),   addingLine(),    multiplyingLine(),
                                fractionsLine(), decimalsLine(), reasoningLine(), otherGames()};
        for (const std::span<const Topic> table : tables)
            listings.resize(listings.size() + table.size());
        keys.resize(listings.size());
        for (std::size_t line = 0; line < tables.size(); ++line)
            add(static_cast<Strand>(line), tables.at(line));
        for (Listing& listing : listings) {
            for (const std::string_view key : entriesIn(listing.topic->needs))
                listing.needs.push_back(static_cast<TopicId>(std::ranges::find(keys, key) - keys.begin()));
        }
        std::ranges::stable_sort(stations, {}, [this](TopicId id) { return of(id).topic->year; });
        all = stations;
        all.insert(all.end(), lines.back().begin(), lines.back().end());
        std::ranges::copy_if(all, std::back_inserter(withFacts),
                             [this](TopicId id) { return of(id).topic->facts != nullptr; });
    }

    void add(Strand strand, std::span<const Topic> table) {
        for (const Topic& topic : table) {
            const auto number = static_cast<std::size_t>(topic.id);
            if (number >= listings.size() || listings[number].topic)
                throw std::logic_error(std::string(topic.key) +
                                       " must take the next topic number that is free");
            const auto before = std::ranges::count(table.data(), &topic, topic.year, &Topic::year);
            const auto ofItsYear = std::ranges::count(table, topic.year, &Topic::year);
            Listing& listing = listings[number];
            listing.topic = &topic;
            listing.strand = strand;
            listing.level =
                topic.year + ((static_cast<double>(before) + 0.5) / static_cast<double>(ofItsYear));
            keys[number] = topic.key;
            lines.at(static_cast<std::size_t>(strand)).push_back(topic.id);
            if (strand != Strand::Branches)
                stations.push_back(topic.id);
        }
    }

    Listing& of(TopicId id) { return listings.at(static_cast<std::size_t>(id)); }

    static Index& instance() {
        static Index index;
        return index;
    }
};

std::vector<Question> makeItems(const Topic& topic) {
    std::vector<Question> items;
    for (Parts& parts : topic.facts ? topic.facts() : std::vector<Parts>())
        items.emplace_back(topic.id, std::move(parts));
    for (const Topic::Kind& kind : topic.kinds) {
        if (Random random; kind.make)
            items.emplace_back(topic.id, kind.make(random, kind.size), kind.name);
    }
    return items;
}

} // namespace

const std::vector<std::string_view>& namesOf(TopicId /*unused*/) {
    return Index::instance().keys;
}

const std::vector<TopicId>& allTopics() {
    return Index::instance().all;
}

const Topic& topicOf(TopicId id) {
    return *Index::instance().of(id).topic;
}

std::vector<TopicId> topicsOfGame(std::string_view game) {
    std::vector<TopicId> ids = allTopics();
    std::erase_if(ids, [game](TopicId id) { return topicOf(id).game != game; });
    return ids;
}

const std::vector<TopicId>& stationsOf(Strand line) {
    return Index::instance().lines.at(static_cast<std::size_t>(line));
}

const std::vector<TopicId>& allStations() {
    return Index::instance().stations;
}

Strand strandOf(TopicId topic) {
    return Index::instance().of(topic).strand;
}

double levelOf(TopicId topic) {
    return Index::instance().of(topic).level;
}

const std::vector<TopicId>& needsOf(TopicId topic) {
    return Index::instance().of(topic).needs;
}

std::vector<std::string_view> entriesIn(std::string_view list) {
    std::vector<std::string_view> entries;
    while (!list.empty()) {
        entries.push_back(list.substr(0, list.find(", ")));
        list.remove_prefix(std::min(list.size(), entries.back().size() + 2));
    }
    return entries;
}

const std::vector<TopicId>& factTopics() {
    return Index::instance().withFacts;
}

const std::vector<Question>& itemsOf(TopicId topic) {
    Listing& listing = Index::instance().of(topic);
    std::call_once(listing.made, [&listing] { listing.items = makeItems(*listing.topic); });
    return listing.items;
}

const std::vector<Question>& factsOf(TopicId topic) {
    static const std::vector<Question> none;
    return topicOf(topic).facts ? itemsOf(topic) : none;
}

std::optional<Question> factNamed(const std::string& id) {
    static const auto facts = [] {
        std::map<std::string, Question> byId;
        for (const TopicId topic : factTopics()) {
            for (const Question& fact : factsOf(topic))
                byId.emplace(fact.id(), fact);
        }
        return byId;
    }();
    const auto found = facts.find(id);
    return found == facts.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Question> askAbout(TopicId topic, Random& random) {
    const std::vector<Question>& items = itemsOf(topic);
    return items.empty() ? std::nullopt : std::optional(random.anyOf(items).another(random));
}

} // namespace numberyard
