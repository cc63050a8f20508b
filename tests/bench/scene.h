#pragma once

#include "app/application.h"
#include "window/hands.h"
#include "window/items.h"

#include <QQuickWindow>

namespace numberyard::test {

struct Stage {
    Application& application;
    Hands& hands;
};

template <typename Model>
Model& gameOf(const Stage& stage) {
    return *static_cast<Model*>(stage.application.shell().game());
}

inline QList<QQuickItem*> itemsCalled(const Stage& stage, const QString& name) {
    return findAll(stage.application.window()->contentItem(), name);
}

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

Scene railwayScene();

} // namespace numberyard::test

namespace numberyard {

// From each game's tests/games/ID/bench. The build writes this function.
std::vector<std::vector<test::Scene>> scenesOfGames();

inline std::vector<test::Scene> benchScenes() {
    std::vector<test::Scene> all;
    for (const std::vector<test::Scene>& scenes : scenesOfGames())
        all.insert(all.end(), scenes.begin(), scenes.end());
    all.push_back(test::railwayScene());
    return all;
}

} // namespace numberyard
