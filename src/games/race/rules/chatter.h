#pragma once

#include "games/race/rules/events.h"
#include "games/race/rules/rivals.h"

#include <optional>

namespace numberyard::race {

// From the rival's side, except for the two about the pupil.
enum class Situation : std::uint8_t {
    Ahead,
    Behind,
    PupilStruggling,
    PupilExcelling,
    Overtaken,
    Overtakes,
    Lapped,
    Desperate
};

constexpr auto namesOf(Situation /*unused*/) {
    return std::to_array<std::string_view>(
        {"ahead", "behind", "struggling", "excelling", "overtaken", "overtakes", "lapped", "desperate"});
}

// How many lines each rival has, by situation.
inline constexpr std::array lineCounts{5, 5, 5, 5, 5, 5, 6, 6};

// Which line is said; the words layer knows how it reads.
struct Line {
    int rival = 0;
    Situation situation = Situation::Ahead;
    int number = 0;

    [[nodiscard]] bool exists() const;

    bool operator==(const Line&) const = default;

    static void fields(auto& self, auto&& field) {
        field("rival", self.rival);
        field("situation", self.situation);
        field("number", self.number);
    }
};

// What a rival might remark on, given its lead over the pupil and the pupil's recent answers.
std::vector<Situation> situationsFor(double lead, const Form& recent);

// Who speaks when. One rival speaks at a time, so that bubbles never overlap.
class Chatter {
public:
    static constexpr Millis bubbleTime = 3500;
    static constexpr Millis shortestRest = 2000;
    static constexpr Millis longestRest = 6000;
    // A remark that has had to wait longer than this is stale.
    static constexpr Millis patience = 4000;

    explicit Chatter(Random random = Random()) : m_random(random) {}

    // The rival says one of these as soon as it can, unless it already has something to say.
    void offer(int rival, std::span<const Situation> choices);
    // Replaces what it was going to say, and goes before the other rival.
    void urge(int rival, Situation situation);
    // Takes back any such remark, whether waiting or in the bubble.
    void withdraw(Situation situation);
    void step(Events& events);

    [[nodiscard]] std::optional<Line> speech() const;

    bool operator==(const Chatter&) const = default;

    static void fields(auto& self, auto&& field) {
        field("random", self.m_random);
        field("voices", self.m_voices);
        field("said", self.m_said);
        field("bubbleLeft", self.m_bubbleLeft);
    }

    [[nodiscard]] bool isSound() const;

private:
    struct Voice {
        Situation wish = Situation::Ahead;
        Millis wishLeft = 0;
        bool urgent = false;
        Millis restLeft = 0;

        bool operator==(const Voice&) const = default;

        static void fields(auto& self, auto&& field) {
            field("wish", self.wish);
            field("wishLeft", self.wishLeft);
            field("urgent", self.urgent);
            field("restLeft", self.restLeft);
        }
    };

    Voice& voiceOf(int rival) { return m_voices.at(static_cast<std::size_t>(rival)); }
    void speak(int rival, Events& events);

    Random m_random;
    std::array<Voice, rivalCount> m_voices{};
    // Oldest first; the last is the one in the bubble.
    std::vector<Line> m_said;
    Millis m_bubbleLeft = 0;
};

} // namespace numberyard::race
