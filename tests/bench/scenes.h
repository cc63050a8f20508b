#pragma once

#include "app/application.h"
#include "support/hands.h"

namespace numberyard::test {

struct Stage {
    Application& application;
    Hands& hands;
};

// A game at its busiest, played by touch in real time.
struct Scene {
    QString name;
    QString game;
    int seconds = 0;
    std::function<void(const Stage&)> start;
    Millis actEvery = 0;
    std::function<void(const Stage&, int turn)> act;
    // Whether the frame that is being shown is one of those to be timed. Empty for all of them.
    std::function<bool(const Stage&)> counts = {};
};

std::vector<Scene> benchScenes();

} // namespace numberyard::test
