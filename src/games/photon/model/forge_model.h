#pragma once

#include "gamekit/game_model.h"
#include "gamekit/worker.h"
#include "games/photon/model/class_puzzles_model.h"
#include "games/photon/model/saved.h"
#include "games/photon/model/summary.h"
#include "games/photon/model/trial_model.h"
#include "games/photon/model/worlds_model.h"

namespace numberyard::photon {

// Runs the levels that have a tray: the worlds, the second Endless, and those that are laid out. The game
// begins and ends their rounds when it is told to.
class ForgeModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(numberyard::photon::RecordsModel* records READ records CONSTANT)
    Q_PROPERTY(numberyard::photon::WorldsModel* worlds READ worlds CONSTANT)
    Q_PROPERTY(numberyard::photon::BenchModel* bench READ bench CONSTANT)
    Q_PROPERTY(numberyard::photon::TrialModel* play READ play CONSTANT)
    Q_PROPERTY(numberyard::photon::Summary summary READ summary NOTIFY summaryChanged)

public:
    ForgeModel(const GameModel& game, GameContext& context, const KeptSettings<Settings>& setUp,
               ClassPuzzlesModel& classPuzzles);

    RecordsModel* records() { return &m_records; }
    WorldsModel* worlds() { return &m_worlds; }
    BenchModel* bench() { return &m_bench; }
    TrialModel* play() { return &m_play; }
    [[nodiscard]] Summary summary() const { return m_summary; }
    [[nodiscard]] const ForgeOuting& outing() const { return m_outing; }
    [[nodiscard]] const forge::Trial& trial() const { return m_trial; }

    // Of the world that is open. Does nothing for one that is locked.
    Q_INVOKABLE void playLevel(int number);
    // The level after this one, which may be the first of the next world, or the next wave.
    Q_INVOKABLE void playNext();
    Q_INVOKABLE void playAgain();
    Q_INVOKABLE void startRun();
    // Whether or not it is locked.
    void openLevel(forge::InWorld place);
    // It earns no progress in the worlds.
    void openShared(const forge::Puzzle& puzzle);

    void step() { m_trial.step(); }
    [[nodiscard]] SavedTrial saved() const { return {m_outing, m_trial.state()}; }
    bool restore(const SavedTrial& saved);
    void end();
    // A run that has been asked for no longer begins.
    void cancel() { m_maker.cancel(); }

signals:
    void summaryChanged();

    // For the game.
    void begun(const QJsonObject& settings);
    void touched();
    void sounded(const QString& sound);
    void answered(const numberyard::Attempt& attempt);
    // A wave has been won or has begun, and the round goes on.
    void turned();
    void finished();

private:
    void begin(const ForgeOuting& outing, const forge::Puzzle& puzzle);
    bool show(const ForgeOuting& outing, const forge::Progress& state);
    void prepareWave(Run run, const std::function<void()>& then = {});
    void nextWave();
    Events apply(forge::Move move);
    void answer();
    void win();
    void summarise(bool newBest);

    const GameModel& m_game;
    Random& m_random;
    ClassPuzzlesModel& m_classPuzzles;
    ForgeOuting m_outing;
    forge::Trial m_trial;
    Summary m_summary;
    RecordsModel m_records;
    WorldsModel m_worlds;
    BenchModel m_bench;
    TrialModel m_play{m_outing, m_trial};
    // The wave after this one, made while this one is played.
    std::optional<forge::Puzzle> m_nextWave;
    Worker<forge::Puzzle> m_maker;
};

} // namespace numberyard::photon
