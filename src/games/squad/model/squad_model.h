#pragma once

#include "gamekit/game_model.h"
#include "gamekit/settings_model.h"
#include "gamekit/worker.h"
#include "games/squad/model/peek_model.h"
#include "games/squad/model/play_model.h"
#include "games/squad/model/replay_model.h"
#include "games/squad/model/saved.h"
#include "games/squad/model/summary.h"

namespace numberyard::squad {

// Runs a match: its clocks, the computer's turns, and the scenes that the board waits for. It alone holds
// the match, and gives the small models only a seat's view of it.
class SquadModel : public GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(numberyard::SettingsModel* setUp READ setUp CONSTANT)
    Q_PROPERTY(numberyard::squad::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(numberyard::squad::PlayModel* play READ playModel CONSTANT)
    Q_PROPERTY(numberyard::squad::PeekModel* peek READ peek CONSTANT)
    Q_PROPERTY(numberyard::squad::ReplayModel* replay READ replay CONSTANT)
    Q_PROPERTY(numberyard::squad::Summary summary READ summary NOTIFY summaryChanged)

public:
    static constexpr QLatin1StringView gameId{"squad"};

    static constexpr Millis duelTime = 1000;
    static constexpr Millis flagTime = 900;
    static constexpr Millis thinkTime = 900;

    explicit SquadModel(const GameContext& context);

    SettingsModel* setUp() { return &m_setUp; }
    BoardModel* board() { return &m_board; }
    PlayModel* playModel() { return &m_play; }
    PeekModel* peek() { return &m_peek; }
    ReplayModel* replay() { return &m_replay; }
    [[nodiscard]] Summary summary() const { return m_summary; }
    [[nodiscard]] const Match& match() const { return m_match; }

    Q_INVOKABLE void start();
    // Plays one of the game's sounds at its own volume.
    Q_INVOKABLE void cue(const QString& name) const;

    // Picks in a tie: 1, 2 and 3 are Red's, and 8, 9 and 0 are Blue's.
    void typeDigit(int digit) override;
    bool eraseTyping() override { return false; }

signals:
    void summaryChanged();

protected:
    void takeLesson(const LessonChoices& choices) override;
    void step() override;
    [[nodiscard]] Millis idleLimit() const override { return 2 * idleTime; }
    [[nodiscard]] Document snapshot() const override;
    bool restore(const Document& snapshot) override;
    void roundEnded(bool /*unused*/) override { m_mind.cancel(); }

private:
    using Scene = PlayModel::Scene;

    [[nodiscard]] bool hasComputer() const { return m_sitting.rival != Rival::Friend; }
    [[nodiscard]] bool isComputersMove() const;
    [[nodiscard]] Random whim() const { return Random(m_sitting.whim, m_match.record().actions.size()); }
    void show(Match match, Sitting sitting);
    void act(const Action& action);
    void apply(const Action& action);
    void recordAttack(const Events& events);
    void beginDuel(const Duel& duel);
    // The board catches up with the match, and whatever comes next begins.
    void settle();
    void think();
    void runClock();
    void finish();
    void refresh();
    void heed();

    KeptSettings<Settings> m_setUp;
    Match m_match;
    Sitting m_sitting;
    Scene m_scene = Scene::None;
    // Left of the scene, or of the computer's show of thinking.
    Millis m_wait = 0;
    std::optional<Action> m_computersMove;
    QString m_news;
    Summary m_summary;
    BoardModel m_board;
    PlayModel m_play{m_board};
    PeekModel m_peek{context().ticker, context().supports.oneSwitch};
    ReplayModel m_replay{m_board, context().ticker};
    Worker<Action> m_mind;
};

} // namespace numberyard::squad
