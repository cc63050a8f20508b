#pragma once

#include "games/soroban/rules/grades.h"
#include "games/soroban/rules/state.h"

#include <algorithm>
#include <map>

namespace numberyard::soroban {

struct LessonRecord {
    // Where it was left; the start, once it has been finished.
    Bookmark at;
    // The best so far.
    Medal medal = Medal::None;

    static void fields(auto& self, auto&& field) {
        field("at", self.at);
        field("medal", self.medal);
    }
};

// What the soroban remembers about a pupil.
struct Profile {
    static constexpr int formatVersion = 1;

    // By the lesson's id.
    std::map<std::string, LessonRecord> lessons;
    // The one to go on with. Empty before the first.
    std::string next;

    void absorb(const Profile& earlier) {
        for (const auto& [id, theirs] : earlier.lessons) {
            LessonRecord& record = lessons.try_emplace(id, theirs).first->second;
            record.medal = std::max(record.medal, theirs.medal);
        }
    }

    static void fields(auto& self, auto&& field) {
        field("lessons", self.lessons);
        field("next", self.next);
    }
};

// The best sitting of one grade's paper.
struct Sitting {
    int score = 0;
    int day = 0;

    static void fields(auto& self, auto&& field) {
        field("score", self.score);
        field("day", self.day);
    }
};

// What a pupil has won on the kyu ladder and on the road to anzan.
struct Belts {
    static constexpr int formatVersion = 1;

    // By kyu.
    std::map<std::string, Sitting> papers;
    std::map<Fade, Medal> road;

    [[nodiscard]] Sitting of(int kyu) const {
        const auto found = papers.find(std::to_string(kyu));
        return found == papers.end() ? Sitting{} : found->second;
    }
    [[nodiscard]] bool hasPassed(int kyu) const { return of(kyu).score >= gradeOf(kyu).pass; }
    [[nodiscard]] bool hasPassed(Fade fade) const {
        return road.contains(fade) && road.at(fade) >= Medal::Silver;
    }

    void absorb(const Belts& earlier) {
        for (const auto& [kyu, theirs] : earlier.papers) {
            if (theirs.score >= papers[kyu].score)
                papers[kyu] = theirs;
        }
        for (const auto& [fade, medal] : earlier.road)
            road[fade] = std::max(road[fade], medal);
    }

    static void fields(auto& self, auto&& field) {
        field("papers", self.papers);
        field("road", self.road);
    }
};

} // namespace numberyard::soroban
