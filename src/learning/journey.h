#pragma once

#include "learning/choosing.h"

#include <functional>

// A pupil's way along the railway. docs/estimate.md has the rules.
namespace numberyard {

// A race, or a stage of a station.
struct Trip {
    enum class Kind : std::uint8_t { Free, Placement, Learn, Race, Prove, Review, Challenge };

    Kind kind = Kind::Free;
    // For a challenge, the last station before it.
    TopicId topic = {};

    bool operator==(const Trip&) const = default;

    static void fields(auto& self, auto&& field) {
        field("kind", self.kind);
        field("topic", self.topic);
    }
};

constexpr auto namesOf(Trip::Kind /*unused*/) {
    return std::to_array<std::string_view>(
        {"free", "placement", "learn", "station", "prove", "review", "challenge"});
}

enum class Country : std::uint8_t { Meadow, Coast, Forest, Desert, Snow, Jungle, Moon };

constexpr auto namesOf(Country /*unused*/) {
    return std::to_array<std::string_view>({"meadow", "coast", "forest", "desert", "snow", "jungle", "moon"});
}

// A stretch of a line, through one country. A rival waits at its end.
struct Leg {
    Strand line = {};
    std::vector<TopicId> stations;
    Country country = {};
    // As the race numbers them.
    int rival = 0;
};

const std::vector<Leg>& legsOf(Strand line);
const Leg& legOf(TopicId station);

// What is kept of it. Nothing that has been won is ever lost.
struct Journey {
    static constexpr int formatVersion = 1;

    bool placed = false;
    // On each line, the last station that placement passed.
    std::vector<TopicId> passed;
    std::vector<TopicId> learnt;
    // For each station that has been raced: 3 for gold, down to 0 for no medal.
    std::map<TopicId, int> medals;
    std::vector<TopicId> won;
    // By the station before each: whether the rival was beaten.
    std::map<TopicId, bool> challenges;

    // Where the train stands, and the trips that have been made there.
    std::optional<TopicId> at;
    int trips = 0;
    // A proof has been failed there, with no race since.
    bool failed = false;
    int reviewDay = 0;

    // A proof is won with a medal of 3, and a challenge by the medal that its rival calls for.
    void finish(const Trip& trip, int medal, int today);
    // `frontiers` are those of Placement, by line.
    void place(std::span<const int> frontiers);
    void absorb(const Journey& earlier);

    [[nodiscard]] bool hasLearnt(TopicId station) const;
    [[nodiscard]] bool hasWon(TopicId station) const;
    [[nodiscard]] bool hasBeaten(const Leg& leg) const;
    // Towards the rewards.
    [[nodiscard]] int points() const;

    bool operator==(const Journey&) const = default;

    static void fields(auto& self, auto&& field) {
        field("placed", self.placed);
        field("passed", self.passed);
        field("learnt", self.learnt);
        field("medals", self.medals);
        field("won", self.won);
        field("challenges", self.challenges);
        field("at", self.at);
        field("trips", self.trips);
        field("failed", self.failed);
        field("reviewDay", self.reviewDay);
    }
};

// The medal that beats the leg's rival.
int medalToBeat(const Leg& leg);

// Decides what comes next, and what each trip asks.
class Guide {
public:
    // Whether the class may see a topic.
    using Offered = std::function<bool(TopicId)>;

    Guide(const Journey& journey, const Mastery& mastery, Offered offered);

    // What Go starts. Nothing once every station is known and no review is due.
    [[nodiscard]] std::optional<Trip> next() const;
    // The stage of a station that is due.
    [[nodiscard]] Trip::Kind stageAt(TopicId station) const;
    // Nothing once every station is known.
    [[nodiscard]] std::optional<TopicId> nextStation() const;
    // For a class game: a topic at their level whose answers come quickly. Nothing if none is offered.
    [[nodiscard]] std::optional<TopicId> quickTopic() const;
    // Won, or passed by placement and not since found wanting, or mastered with no visit.
    [[nodiscard]] bool knows(TopicId station) const;
    // The longest overdue first.
    [[nodiscard]] std::vector<TopicId> dueReviews() const;
    // The trip's own topics come first. Then there may be reviews, and easier and harder stations, which are
    // asked only as far as is needed to keep the success near its aim.
    [[nodiscard]] std::vector<Share> topicsOf(const Trip& trip) const;

private:
    // The first station of each line that is not known, easiest first.
    [[nodiscard]] std::vector<TopicId> frontier() const;
    // Those of the last few years before that station that are known and quick, the likeliest to be right
    // first.
    [[nodiscard]] std::vector<TopicId> knownAround(TopicId station) const;
    [[nodiscard]] bool isReadyFor(TopicId station) const;

    const Journey& m_journey;
    const Mastery& m_mastery;
    Offered m_offered;
};

} // namespace numberyard
