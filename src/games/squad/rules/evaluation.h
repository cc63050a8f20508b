#pragma once

#include "games/squad/rules/position.h"

namespace numberyard::squad {

// What a level cares about, in fighters. The defaults were set by eye.
struct Weights {
    // Worth this much at one step, and `fade` times as much for each further one.
    struct Pull {
        double worth = 0;
        double fade = 0.5;
    };

    // Holding the weapons that beat what the enemy has left; holding one of a kind at all.
    double matchUp = 0.8;
    double variety = 0.3;
    // Each weapon of ours, and of theirs, that is still a secret.
    double ourSecret = 0.3;
    double theirSecret = 0.25;
    // A sure win for the side whose turn it is.
    double ourStrike = 0.6;
    double theirStrike = 0.6;
    // A neighbour that would beat a fighter's conqueror.
    double avenger = 0;
    // Each kind of weapon within two steps of our flag; each empty square beside it.
    double guard = 0;
    double gap = 0;

    Pull prey = {0.25, 0.6};
    Pull predator = {0.2, 0.5};
    // Enemies that would take our flag, and those that might.
    Pull threat = {2, 0.5};
    Pull risk = {1, 0.5};
    Pull suspect = {0.6, 0.7};
    Pull likelySuspect = {};

    // A lead counts for `boldness` / (`crowd` + the fighters left).
    double boldness = 4;
    double crowd = 6;
    // How much the last attack matters as the quiet moves run out, and how content we are to win by it.
    double clock = 0.4;
    double contentToWait = 0.7;
};

// How a position looks without trying any move: from -1, lost, to 1, won.
double evaluate(const Position& position, const Weights& weights);

} // namespace numberyard::squad
