#pragma once

#include "core/random.h"
#include "learning/question.h"

#include <functional>
#include <optional>

// The registry of all that the games teach. The race, worksheets, lessons and reports all read it.
namespace numberyard {

struct Topic {
    TopicId id = {};
    // How the records and the command line name it. It never changes.
    std::string_view key;
    std::string_view game;
    // In English, which is also its id in the translations.
    const char* name = nullptr;
    // The keys of the topics that come before it.
    std::vector<std::string_view> needs = {};
    // Ready-to-progress criteria or, past Year 6, where they end, the programme of study.
    std::vector<std::string_view> england = {};
    std::vector<std::string_view> commonCore = {};

    // A topic to know by heart lists its facts, and each is estimated by itself. Any other is estimated as a
    // whole; it has a way to ask, unless its questions are positions on a board.
    std::vector<Question::Parts> facts = {};
    std::function<Question::Parts(Random&)> ask = {};
    AnswerInput input = AnswerInput::Keypad;
    // A fact that takes longer stands as slow.
    double slowSeconds = 4;
    // What the race's settings call it, if not its key.
    std::string_view setName = {};
};

inline constexpr int firstTable = 2;
inline constexpr int lastTable = 12;

// Each game's in the order that they are taught.
const std::vector<Topic>& allTopics();
const Topic& topicOf(TopicId id);
std::vector<TopicId> topicsOfGame(std::string_view game);
// Those that have facts.
const std::vector<TopicId>& factTopics();

const std::vector<Question>& factsOf(TopicId topic);
// From its id. A half is also a division, and is given as a half.
std::optional<Question> factNamed(const std::string& id);
// Nothing for a topic that has no written questions.
std::optional<Question> askAbout(TopicId topic, Random& random);

} // namespace numberyard
