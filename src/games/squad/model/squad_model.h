#pragma once

#include "gamekit/game_model.h"
#include "gamekit/settings_model.h"
#include "gamekit/worker.h"
#include "games/squad/model/asking_model.h"
#include "games/squad/model/ladder_model.h"
#include "games/squad/model/luck_model.h"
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
    Q_PROPERTY(numberyard::squad::AskingModel* asking READ asking CONSTANT)
    Q_PROPERTY(numberyard::squad::LuckModel* luck READ luck CONSTANT)
    Q_PROPERTY(numberyard::squad::LadderModel* ladder READ ladder CONSTANT)
    // The round in play, or the last, is a bout of the ladder and not a match.
    Q_PROPERTY(bool climbing MEMBER m_climbing NOTIFY climbingChanged)
    // The guided match has yet to be won.
    Q_PROPERTY(bool newcomer READ isNewcomer NOTIFY summaryChanged)

public:
    static constexpr QLatin1StringView gameId{"squad"};

    static constexpr Millis duelTime = LadderModel::duelTime;
    static constexpr Millis flagTime = 900;
    static constexpr Millis thinkTime = 900;

    explicit SquadModel(const GameContext& context);

    SettingsModel* setUp() { return &m_setUp; }
    BoardModel* board() { return &m_board; }
    PlayModel* playModel() { return &m_play; }
    PeekModel* peek() { return &m_peek; }
    ReplayModel* replay() { return &m_replay; }
    AskingModel* asking() { return &m_asking; }
    LuckModel* luck() { return &m_luck; }
    LadderModel* ladder() { return &m_ladder; }
    [[nodiscard]] bool isNewcomer() const { return !m_profile->guided; }
    [[nodiscard]] Summary summary() const { return m_summary; }
    [[nodiscard]] const Match& match() const { return m_match; }

    Q_INVOKABLE void start();
    Q_INVOKABLE void startGuided();
    // Plays one of the game's sounds at its own volume.
    Q_INVOKABLE void cue(const QString& name) const;

    // Picks in a tie: 1, 2 and 3 are Red's, and 8, 9 and 0 are Blue's.
    void typeDigit(int digit) override;
    bool eraseTyping() override { return false; }

signals:
    void summaryChanged();
    void climbingChanged();

protected:
    void takeLesson(const LessonChoices& choices) override;
    void step() override;
    [[nodiscard]] Millis idleLimit() const override { return 2 * idleTime; }
    [[nodiscard]] Document snapshot() const override;
    bool restore(const Document& snapshot) override;
    void roundEnded(bool finished) override;

private:
    using Scene = PlayModel::Scene;

    [[nodiscard]] bool hasComputer() const { return m_sitting.rival != Rival::Friend; }
    [[nodiscard]] bool isGuided() const { return m_match.record().setup.guided; }
    [[nodiscard]] bool isCoached() const { return m_setUp.settings().coach && hasComputer() && !isGuided(); }
    [[nodiscard]] bool asksFirst() const { return isCoached() && m_setUp.settings().asks; }
    [[nodiscard]] bool isComputersMove() const;
    [[nodiscard]] Random whim() const { return Random(m_sitting.whim, m_match.record().actions.size()); }
    void connectTeaching();
    void setClimbing(bool climbing);
    // Returns whether the coach has a question about it first.
    bool ask(const Action& action);
    void notePrediction(const Attempt& attempt);
    void show(Match match, Sitting sitting);
    void act(const Action& action);
    void apply(const Action& action);
    void recordAttack(const Events& events);
    void beginDuel(const Duel& duel);
    // The board catches up with the match, and whatever comes next begins.
    void settle();
    void think();
    // The computer's next action, to be worked out on any thread.
    [[nodiscard]] std::function<Action()> thought() const;
    void runClock();
    void finish();
    void refresh();
    void heed();

    KeptSettings<Settings> m_setUp;
    Kept<Profile> m_profile;
    // A lesson's, for the coach's questions.
    std::optional<Depth> m_depth;
    bool m_climbing = false;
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
    AskingModel m_asking;
    LuckModel m_luck{context().random};
    LadderModel m_ladder{*this, context().random, m_profile};
    Worker<Action> m_mind;
};

} // namespace numberyard::squad
