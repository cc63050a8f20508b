#pragma once

#include "gamekit/game_model.h"
#include "gamekit/settings_model.h"

namespace numberyard {

// Empty if the lesson leaves it open.
inline QString chosenIn(const LessonChoices& choices, const QString& key) {
    return choices.value(key).value(0);
}

// For those of a lesson's keys that are also the names of settings.
inline void chooseFrom(const LessonChoices& choices, SettingsModel& settings) {
    for (const QString& key : choices.keys()) {
        for (const QVariant& value : settings.choices(key)) {
            if (value.toString() == chosenIn(choices, key))
                settings.choose(key, value);
        }
    }
}

// A newcomer sees the demonstration first, which starting a round would close.
inline void afterHelp(GameModel& game, const std::function<void()>& start) {
    if (game.helping())
        QObject::connect(
            &game, &GameModel::screenChanged, &game, [&game, start] { afterHelp(game, start); },
            Qt::SingleShotConnection);
    else if (game.stage() == GameModel::Stage::SetUp)
        start();
}

} // namespace numberyard
