#pragma once

#include "games/race/model/round.h"
#include "games/race/rules/auto_pace.h"
#include "records/kept.h"

namespace numberyard::race {

using Bests = std::map<std::string, int>;

// What the race remembers about a pupil.
struct Profile {
    static constexpr int formatVersion = 1;

    PairBook pairs;
    AutoPace autoPace;
    // Typing an answer takes longer than tapping a tile, so it has a pace of its own.
    AutoPace keypadPace;
    // The best score for each style and set, such as "sprint/ten".
    Bests bests;

    void absorb(const Profile& earlier);
    // From a race, finished or given up.
    void learnFrom(const Round& round, int lane);

    static void fields(auto& self, auto&& field) {
        field("pairs", self.pairs);
        field("autoPace", self.autoPace);
        field("keypadPace", self.keypadPace);
        field("bests", self.bests);
    }
};

// The most right answers that a class has put into its train.
struct ClassRecord {
    static constexpr int formatVersion = 1;

    // By `kindOf`.
    Bests bests;

    // Two lanes cannot match four, nor a minute a count of questions: "4/minute", "2/10".
    static std::string kindOf(const State& state);
    void absorb(const ClassRecord& earlier);

    static void fields(auto& self, auto&& field) { field("bests", self.bests); }
};

Kept<Profile> profileOf(SubjectRecords& pupil);
Kept<ClassRecord> classRecordOf(SubjectRecords& schoolClass);

} // namespace numberyard::race
