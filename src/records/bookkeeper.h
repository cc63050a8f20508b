#pragma once

#include "learning/ledger.h"
#include "records/event.h"

namespace numberyard {

// What a round's settings may say, whatever its game.
namespace rounds {
// The id of the teacher's assignment that it is played for.
inline constexpr QLatin1StringView assignment("assignment");
// It is a paper of so many questions, whose score is kept; and that it was sat with no clock.
inline constexpr QLatin1StringView outOf("outOf");
inline constexpr QLatin1StringView untimed("untimed");
} // namespace rounds

// In a round's body: how many minutes the device's local time was ahead of UTC.
inline constexpr QLatin1StringView utcOffsetField("utcOffset");

// This device's, at that time.
int utcOffsetAt(Time time);
int localDayOf(Time time, int utcOffset);

// Keeps one subject's ledger as their events are folded. It reads no clock and no time zone, so every device
// comes to the same.
class Bookkeeper {
public:
    // Of each game. A device keeps only one round of a game to go on with.
    static constexpr int roundsRemembered = 24;

    void noteRound(const QJsonObject& body);
    // Stations that are won count as learnt, on the day of the last answer.
    void noteProgress(const QJsonObject& body);
    // `before` has every earlier answer, and not this one.
    void noteAnswer(const QString& round, const Attempt& attempt, Time date, const Mastery& before);
    // `now` has every answer.
    [[nodiscard]] Ledger ledger(const Mastery& now) const;

    static void fields(auto& self, auto&& field) {
        field("ledger", self.m_ledger);
        field("rounds", self.m_rounds);
        field("utcOffset", self.m_utcOffset);
        field("day", self.m_day);
    }

private:
    // One that is played for an assignment, or is a paper.
    struct Round {
        QString id;
        QString game = {};
        std::string assignment = {};
        int outOf = 0;
        bool untimed = false;
        // Its place among the scores, once it has an answer.
        int score = -1;

        static void fields(auto& self, auto&& field) {
            field("id", self.id);
            field("game", self.game);
            field("assignment", self.assignment);
            field("outOf", self.outOf);
            field("untimed", self.untimed);
            field("score", self.score);
        }
    };

    void score(Round& paper, int day, bool right);

    // It lacks the last day's mark, and its scores are in the order that they were begun.
    Ledger m_ledger;
    // Oldest first.
    std::vector<Round> m_rounds;
    int m_utcOffset = 0;
    // Of the last answer.
    std::optional<int> m_day;
};

} // namespace numberyard
