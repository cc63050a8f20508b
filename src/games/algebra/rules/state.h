#pragma once

#include "games/algebra/rules/course.h"
#include "games/algebra/rules/rain.h"
#include "games/algebra/rules/tally.h"
#include "games/algebra/rules/worms.h"

namespace numberyard::algebra {

enum class Phase : std::uint8_t { Solving, Opening, Quasar, Ended };
// One character of the active line. One that has been won back cannot be stolen again.
enum class Mark : std::uint8_t { Space, Hidden, Uncovered, Stolen, WonBack };

// What the pupil is being told.
enum class Remark : std::uint8_t {
    None,
    Offer,
    Explanation,
    NotInLine,
    NoMoreInLine,
    UnwrittenTimes,
    DoneInHead,
    OutOfOrder,
    Frozen,
    Raid,
    Robbed,
    Rescued,
    Praise,
    LeftHeavy,
    RightHeavy,
    LostX,
    Unreadable,
    Repeated,
    NoNearer,
    Simplify,
    NoPoint,
    NoSuchKey,
    Full,
    // In Choose the move.
    SignFirst,
    AmountNext,
    NoPartOfIt,
    NoChange,
    ByZero,
    ByUnknown,
    Tangled,
    NothingToRewrite,
    Backwards,
    Undone,
    WrongSign,
    WrongEnding,
    NotTheStory,
    AheadOfStory,
    Formed,
    TrueLine,
    LaterLine,
    Spotted,
};

constexpr auto namesOf(Phase /*unused*/) {
    return std::to_array<std::string_view>({"solving", "opening", "quasar", "ended"});
}

constexpr auto namesOf(Mark /*unused*/) {
    return std::to_array<std::string_view>({"space", "hidden", "uncovered", "stolen", "won-back"});
}

constexpr auto namesOf(Remark /*unused*/) {
    return std::to_array<std::string_view>({"none",
                                            "offer",
                                            "explanation",
                                            "not-in-line",
                                            "no-more-in-line",
                                            "unwritten-times",
                                            "done-in-head",
                                            "out-of-order",
                                            "frozen",
                                            "raid",
                                            "robbed",
                                            "rescued",
                                            "praise",
                                            "left-heavy",
                                            "right-heavy",
                                            "lost-x",
                                            "unreadable",
                                            "repeated",
                                            "no-nearer",
                                            "simplify",
                                            "no-point",
                                            "no-such-key",
                                            "full",
                                            "sign-first",
                                            "amount-next",
                                            "no-part-of-it",
                                            "no-change",
                                            "by-zero",
                                            "by-unknown",
                                            "tangled",
                                            "nothing-to-rewrite",
                                            "backwards",
                                            "undone",
                                            "wrong-sign",
                                            "wrong-ending",
                                            "not-the-story",
                                            "ahead-of-story",
                                            "formed",
                                            "true-line",
                                            "later-line",
                                            "spotted"});
}

// The misses of late, and what they have done to the glass.
struct Slips {
    int running = 0;
    Bounded<0, 3> cracks;
    // When the last two were, by the tally's time.
    std::vector<Millis> times;
    Millis frozenFor = 0;

    bool operator==(const Slips&) const = default;

    static void fields(auto& self, auto&& field) {
        field("running", self.running);
        field("cracks", self.cracks);
        field("times", self.times);
        field("frozenFor", self.frozenFor);
    }
};

// All that changes while a problem is played. Lines are in the notation of judge.h.
struct State {
    Mode mode = Mode::Reveal;
    Phase phase = Phase::Solving;
    Millis inPhase = 0;
    // The lines that are finished, and the lock's open segments. In Reveal there are as many of each.
    std::vector<std::string> lines = {};
    int opened = 0;
    // The active line, in Reveal and in Write it.
    std::vector<Mark> marks = {};
    std::string draft = {};
    // The last false line, which is one miss however often it is checked.
    std::string refuted = {};
    // Help has shown the blanks or, in the other modes, named this line's move.
    bool prompted = false;
    // Empty but in Choose the move, whose draft is a move or a story's equation.
    Course course = {};
    // The celebration is a short one.
    bool brief = false;

    Tally tally = {};
    // As it stood when the active line began.
    Tally before = {};
    Slips slips = {};
    Remark remark = Remark::None;
    // The last symbol that was tried, and when one was last right.
    Bounded<0, 15> tried = {};
    Bounded<0, 15> caught = {};
    Millis caughtAt = -1000000;
    Millis sinceProgress = 0;

    Rain rain = {};
    Worms worms = {};

    bool operator==(const State&) const = default;

    static void fields(auto& self, auto&& field) {
        field("mode", self.mode);
        field("phase", self.phase);
        field("inPhase", self.inPhase);
        field("lines", self.lines);
        field("opened", self.opened);
        field("marks", self.marks);
        field("draft", self.draft);
        field("refuted", self.refuted);
        field("prompted", self.prompted);
        if (self.mode == Mode::Choose)
            field("course", self.course);
        field("brief", self.brief);
        field("tally", self.tally);
        field("before", self.before);
        field("slips", self.slips);
        field("remark", self.remark);
        field("tried", self.tried);
        field("caught", self.caught);
        field("caughtAt", self.caughtAt);
        field("sinceProgress", self.sinceProgress);
        field("rain", self.rain);
        field("worms", self.worms);
    }
};

} // namespace numberyard::algebra
