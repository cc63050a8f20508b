#pragma once

#include "games/race/rules/fact_choice.h"

// What the race's class games say between the board and the devices. In Show me, these hold the fields of
// ShowMePart and ShowMeReport.
namespace numberyard::race {

struct Part {
    // From 1: the run of the train or the teams, or the number of the question. 0 while the class gathers.
    int run = 0;
    // Of the run, with its countdown. A device reads it once, and then keeps its own time.
    Millis left = 0;
    // The run is over, or the answer has been shown.
    bool over = false;
    // -1 where there are no teams.
    int team = -1;
    // Which colour their carriage or team has on the board.
    int livery = 2;
    // Theirs in this run, on whichever devices.
    int right = 0;
    // Otherwise each child has a topic at their own level.
    bool chosen = false;
    Settings settings = {};
    // Only in Show me.
    Question question = {};
    bool closed = false;

    static void fields(auto& self, auto&& field) {
        field("run", self.run);
        field("left", self.left);
        field("over", self.over);
        field("team", self.team);
        field("livery", self.livery);
        field("right", self.right);
        field("chosen", self.chosen);
        field("settings", self.settings);
        field("question", self.question);
        field("closed", self.closed);
    }
};

struct SeatReport {
    // What the rest is about, so that a late word answers nothing else.
    int run = 0;
    std::string sitting = {};
    int right = 0;
    double strength = 0;
    std::string given = {};

    static void fields(auto& self, auto&& field) {
        field("run", self.run);
        field("sitting", self.sitting);
        field("right", self.right);
        field("strength", self.strength);
        field("given", self.given);
    }
};

} // namespace numberyard::race
