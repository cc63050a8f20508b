#pragma once

#include "learning/question.h"

#include <span>

// The registry of all that the games teach. The race, Show me, worksheets, lessons and reports all read it.
namespace numberyard {

// The railway's lines. The topics of the other four games are its branches.
enum class Strand : std::uint8_t {
    Counting,
    Places,
    Adding,
    Multiplying,
    Fractions,
    Decimals,
    Reasoning,
    Branches
};

constexpr auto namesOf(Strand /*unused*/) {
    return std::to_array<std::string_view>(
        {"counting", "places", "adding", "multiplying", "fractions", "decimals", "reasoning", "branches"});
}

inline constexpr std::array mainLines{Strand::Counting,    Strand::Places,    Strand::Adding,
                                      Strand::Multiplying, Strand::Fractions, Strand::Decimals,
                                      Strand::Reasoning};

// One entry of learning/registry. It is a constant, so a hundred of them cost a launch nothing.
struct Topic {
    // One way to ask. Kinds come easiest first, and each is rated by itself.
    struct Kind {
        std::string_view name = {};
        Parts (*make)(Random& random, int size) = nullptr;
        // What it means is up to `make`.
        int size = 0;
    };

    static constexpr double factSeconds = 4;

    TopicId id = {};
    // How the records and the command line name it. It never changes.
    std::string_view key;
    // In English, which is also its id in the translations.
    const char* name = nullptr;
    // In England's schools: 0 is Reception, at age 4 to 5.
    int year = 0;
    // What its sign shows to a child who cannot read, in the notation.
    std::string_view emblem = {};
    // These three are parted by commas. First the keys of the topics that come before it.
    std::string_view needs = {};
    // Ready-to-progress criteria or, past Year 6, where they end, the programme of study.
    std::string_view england = {};
    std::string_view commonCore = {};
    // An answer that takes longer stands as slow.
    double slowSeconds = factSeconds;
    // Its answers are the tiles from 1 to this. With none, they are typed.
    int tiles = 0;
    // The keypad has minus, point and fraction.
    bool signs = false;
    // A topic to know by heart lists its facts. Any other has kinds, unless it is played on a board.
    std::vector<Parts> (*facts)() = nullptr;
    std::array<Kind, 4> kinds = {};
    // What the race's settings call it, if not its key.
    std::string_view setName = {};
    std::string_view game = "race";

    [[nodiscard]] double effort() const { return slowSeconds / factSeconds; }
};

inline constexpr int firstTable = 2;
inline constexpr int lastTable = 12;

// In the order that they are taught: the main lines year by year, and then each other game's.
const std::vector<TopicId>& allTopics();
const Topic& topicOf(TopicId id);
std::vector<TopicId> topicsOfGame(std::string_view game);
const std::vector<TopicId>& stationsOf(Strand line);
// Of all the main lines, in the order that they are taught.
const std::vector<TopicId>& allStations();
Strand strandOf(TopicId topic);
// Its year, and how far through that year it comes.
double levelOf(TopicId topic);
const std::vector<TopicId>& needsOf(TopicId topic);
std::vector<std::string_view> entriesIn(std::string_view list);
// Those that have facts.
const std::vector<TopicId>& factTopics();

// Its facts, or one question of each kind.
const std::vector<Question>& itemsOf(TopicId topic);
// Empty for a topic that has kinds.
const std::vector<Question>& factsOf(TopicId topic);
// From its id, as the first topic that teaches it has it.
std::optional<Question> factNamed(const std::string& id);
// Nothing for a topic that has no written questions.
std::optional<Question> askAbout(TopicId topic, Random& random);

} // namespace numberyard
