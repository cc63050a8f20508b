#pragma once

#include "core/ticks.h"
#include "games/soroban/rules/method.h"

namespace numberyard::soroban {

enum class Mode : std::uint8_t { Explore, Lesson, ShowMe, Practice, Flash, Paper, Anzan };

constexpr auto namesOf(Mode /*unused*/) {
    return std::to_array<std::string_view>(
        {"explore", "lesson", "show", "practice", "flash", "paper", "anzan"});
}

// The steps of the road to anzan. In the first three that part fades, and then there is no soroban.
enum class Fade : std::uint8_t { None, Arrows, Beads, Frame, Head, Heard };

constexpr auto namesOf(Fade /*unused*/) {
    return std::to_array<std::string_view>({"none", "arrows", "beads", "frame", "head", "heard"});
}

inline constexpr std::array roadSteps{Fade::Arrows, Fade::Beads, Fade::Frame, Fade::Head, Fade::Heard};

enum class Phase : std::uint8_t { Opening, Ready, Flashing, Working, Done, Finished };

constexpr auto namesOf(Phase /*unused*/) {
    return std::to_array<std::string_view>({"opening", "ready", "flashing", "working", "done", "finished"});
}

// What is fixed when a round begins.
struct Plan {
    Mode mode = Mode::Explore;
    // As in Task::fromId. Explore has none.
    std::vector<std::string> tasks = {};
    Order order = Order::ComplementLast;
    std::string lesson = {};
    bool guarded = false;
    // It opens on its idea, and waits for Next.
    bool introduced = false;
    // False for a pupil with no clocks, for whom everything waits for Next.
    bool paced = true;
    Millis flashInterval = 0;
    bool flashBeads = false;
    // Of a paper, or of the practice for one.
    int kyu = 0;
    Fade fade = Fade::None;
    // The lesson shows which finger moves each bead.
    bool fingers = false;

    bool operator==(const Plan&) const = default;

    static void fields(auto& self, auto&& field) {
        field("mode", self.mode);
        field("tasks", self.tasks);
        field("order", self.order);
        field("lesson", self.lesson);
        field("guarded", self.guarded);
        field("introduced", self.introduced);
        field("paced", self.paced);
        field("flashInterval", self.flashInterval);
        field("flashBeads", self.flashBeads);
        field("kyu", self.kyu);
        field("fade", self.fade);
        field("fingers", self.fingers);
    }
};

// How far a round has got, in whole tasks.
struct Bookmark {
    int task = 0;
    // Those done with no miss and, outside a lesson, no hint.
    int clean = 0;
    // Of those, the ones whose beads left the method's way.
    int detours = 0;

    bool operator==(const Bookmark&) const = default;

    static void fields(auto& self, auto&& field) {
        field("task", self.task);
        field("clean", self.clean);
        field("detours", self.detours);
    }
};

// How the beads first left the method's way, in Practice. They are unworked if they never reached the answer.
enum class Detour : std::uint8_t { None, WrongEnd, Beads, Unworked };

constexpr auto namesOf(Detour /*unused*/) {
    return std::to_array<std::string_view>({"none", "end", "beads", "unworked"});
}

// The task in hand.
struct Work {
    Phase phase = Phase::Working;
    Value beads = 0;
    // As they were when a finger last lifted. The words and arrows go by these.
    Value judged = 0;
    // Every number that they have been left at, from the sum's start.
    std::vector<Value> trail = {};
    int move = 0;
    // Which of a flash's numbers is up.
    int flashed = 0;
    std::string typed = {};

    // The tutor shows the way: with arrows, or with the next key to press.
    bool guided = false;
    bool hinted = false;
    bool missed = false;
    // The first wrong answer, or else the right one.
    Value given = 0;
    // The same, where it was typed for a written task.
    std::string written = {};
    bool recorded = false;
    // It was in `move`.
    Detour detour = Detour::None;

    Millis thinking = 0;
    // Since the phase, the step or the flashed number began.
    Millis waited = 0;
    Millis sinceMoved = 0;

    bool operator==(const Work&) const = default;

    static void fields(auto& self, auto&& field) {
        field("phase", self.phase);
        field("beads", self.beads);
        field("judged", self.judged);
        field("trail", self.trail);
        field("move", self.move);
        field("flashed", self.flashed);
        field("typed", self.typed);
        field("guided", self.guided);
        field("hinted", self.hinted);
        field("missed", self.missed);
        field("given", self.given);
        field("written", self.written);
        field("recorded", self.recorded);
        field("detour", self.detour);
        field("thinking", self.thinking);
        field("waited", self.waited);
        field("sinceMoved", self.sinceMoved);
    }
};

// What stands on a paper for one question.
struct Entry {
    std::string text;
    Millis time = 0;

    bool operator==(const Entry&) const = default;

    static void fields(auto& self, auto&& field) {
        field("text", self.text);
        field("time", self.time);
    }
};

struct State {
    Plan plan;
    Bookmark at = {};
    Work work = {};
    std::vector<Entry> entries = {};

    bool operator==(const State&) const = default;

    static void fields(auto& self, auto&& field) {
        field("plan", self.plan);
        field("at", self.at);
        field("work", self.work);
        field("entries", self.entries);
    }
};

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

constexpr auto namesOf(Medal /*unused*/) {
    return std::to_array<std::string_view>({"none", "bronze", "silver", "gold"});
}

} // namespace numberyard::soroban
