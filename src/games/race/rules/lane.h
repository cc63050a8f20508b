#pragma once

#include "games/race/rules/events.h"
#include "games/race/rules/fact_choice.h"
#include "games/race/rules/pace.h"
#include "games/race/rules/picker.h"

namespace numberyard::race {

enum class LanePhase : std::uint8_t { Waiting, Asking, Praising, Correcting, Finished };

constexpr auto namesOf(LanePhase /*unused*/) {
    return std::to_array<std::string_view>({"waiting", "asking", "praising", "correcting", "finished"});
}

// What follows an answer. In Learn every one is explained, and in placement none is judged to the child.
enum class Manner : std::uint8_t { Racing, Learning, Placing };

constexpr auto namesOf(Manner /*unused*/) {
    return std::to_array<std::string_view>({"racing", "learning", "placing"});
}

// One pupil's questions and answers. The race decides what they are worth.
struct Lane {
    static constexpr Millis praiseTime = 300;
    // A correction stays until the pupil goes on, and at least this long.
    static constexpr Millis correctionTime = 1500;
    // An array or a number line takes longer to read than a ten-frame.
    static constexpr Millis longCorrectionTime = 3000;
    // Sooner than this after a question appears, the last answer again is a double tap.
    static constexpr Millis bounceTime = 250;

    // The race was tuned with as many, so that tapping at random loses.
    static constexpr int fewestTiles = 5;

    int index = 0;
    std::string pupil;
    Pace pace;
    // On Auto, a pace that proves far too quick is slowed without waiting for the next race.
    bool automatic = false;
    bool questionClock = true;
    Manner manner = Manner::Racing;
    PairBook pairs;
    // Of the race's items alone. It follows the answers.
    Mastery mastery;
    Random random;

    QuestionQueue queue;
    Tally tally;
    Question question;
    LanePhase phase = LanePhase::Waiting;
    Millis phaseTime = 0;
    // While asking, the question's time limit.
    Millis phaseLength = 0;
    // The pupil has finished with the correction.
    bool goingOn = false;
    Millis finishedAt = 0;

    void ask(const Picker& picker, Events& events);
    void answer(const std::string& given, const Picker& picker, Events& events);
    void step(const Picker& picker, Events& events);

    // The rivals wait whenever the pupil cannot answer, unless that is the price of a guess.
    [[nodiscard]] bool holdsRivals() const;
    // Of the question. 0 if its answer is given on tiles or a keypad.
    [[nodiscard]] int choices() const { return static_cast<int>(question.parts().choices.size()); }
    [[nodiscard]] bool hasFewChoices() const { return choices() > 1 && choices() < fewestTiles; }
    // They are slowed for a long question. After a guess among choices they hurry, so that a lucky answer
    // costs as much ground as on five tiles, with no longer a wait.
    [[nodiscard]] double rivalsHaste() const;
    // The pace, as the steam has it: a longer question gives more, and may be longer in coming.
    [[nodiscard]] Pace steamPace() const;
    // By the last miss. A guess among few choices loses it all, or luck alone would keep the train going.
    [[nodiscard]] double steamLost() const;
    // The correction has had its time, and only the pupil can end it.
    [[nodiscard]] bool isWaitingToGoOn() const;
    // The last answer, as the record has it.
    [[nodiscard]] Attempt attempt() const;
    // The praise or the correction ends with the next step.
    [[nodiscard]] bool isDueAQuestion() const;
    [[nodiscard]] int timeOutsRunning() const;
    // How long the question's correction takes to play.
    [[nodiscard]] Millis showingTime() const {
        return fitsAFrame(question) ? correctionTime : longCorrectionTime;
    }
    // 1 down to 0.
    [[nodiscard]] double timeLeft() const;

    bool operator==(const Lane&) const = default;

    static void fields(auto& self, auto&& field) {
        field("index", self.index);
        field("pupil", self.pupil);
        field("pace", self.pace);
        field("automatic", self.automatic);
        field("questionClock", self.questionClock);
        field("manner", self.manner);
        field("pairs", self.pairs);
        field("mastery", self.mastery);
        field("random", self.random);
        field("queue", self.queue);
        field("tally", self.tally);
        field("question", self.question);
        field("phase", self.phase);
        field("phaseTime", self.phaseTime);
        field("phaseLength", self.phaseLength);
        field("goingOn", self.goingOn);
        field("finishedAt", self.finishedAt);
    }
};

enum class Urgency : std::uint8_t { Green, Orange, Red };

Urgency urgencyOf(double timeLeft);

} // namespace numberyard::race
