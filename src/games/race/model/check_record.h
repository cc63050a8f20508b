#pragma once

#include "gamekit/card.h"
#include "games/race/rules/tables_check.h"
#include "records/kept.h"

namespace numberyard::race {

// The tables checks that a pupil has sat.
struct CheckRecord {
    static constexpr int formatVersion = 1;

    struct Sitting {
        // Tells it from another of the same day, on another device.
        std::string token;
        int day = 0;
        int score = 0;
        bool untimed = false;

        static void fields(auto& self, auto&& field) {
            field("token", self.token);
            field("day", self.day);
            field("score", self.score);
            field("untimed", self.untimed);
        }
    };

    // Oldest first.
    std::vector<Sitting> sittings;
    Paper lastPaper;

    void absorb(const CheckRecord& earlier);
    // The latest few, oldest first: each one's score, its date, and its share of 25.
    [[nodiscard]] QList<Card> cards(std::size_t most) const;

    static void fields(auto& self, auto&& field) {
        field("sittings", self.sittings);
        field("lastPaper", self.lastPaper);
    }
};

Kept<CheckRecord> checkRecordOf(SubjectRecords& pupil);

} // namespace numberyard::race
