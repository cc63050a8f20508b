#pragma once

#include "core/random.h"
#include "learning/skill.h"
#include "learning/supports.h"

#include <QJsonObject>
#include <QUrl>

#include <functional>
#include <memory>

namespace numberyard {

class Audio;
class GameModel;
class Store;
class Ticker;

// Everything that a game is given.
struct GameContext {
    Store& store;
    Ticker& ticker;
    Audio& audio;
    QString pupil;
    Supports supports;
    Random random;
};

// All that the shell knows about a game.
struct GameDescriptor {
    // Also names its folder under resources/.
    QString id;
    // Called when needed, so that they follow the language.
    std::function<QString()> name;
    std::function<QString()> tagline;
    // An Art name.
    QString picture;
    int youngest = 0;
    // 0 for no limit.
    int oldest = 0;
    std::vector<Skill> skills;
    // Each setting's name, with the values that it can take.
    QJsonObject settings;
    // A QML item with a required `game` property.
    QUrl view;
    std::function<std::unique_ptr<GameModel>(const GameContext&)> create;
};

} // namespace numberyard
