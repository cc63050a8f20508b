#pragma once

#include "gamekit/game_model.h"
#include "games/photon/model/class_puzzles_model.h"
#include "games/photon/model/code_model.h"
#include "games/photon/model/forge_model.h"
#include "games/photon/model/play_model.h"
#include "games/photon/model/records_model.h"
#include "games/photon/model/saved.h"
#include "games/photon/model/summary.h"
#include "games/photon/model/workshop_model.h"

namespace numberyard::photon {

// Runs Photon Forge's levels and waves, and hands their events to the small models that the panels show.
class PhotonModel : public GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(numberyard::SettingsModel* setUp READ setUp CONSTANT)
    Q_PROPERTY(numberyard::photon::RecordsModel* records READ records CONSTANT)
    Q_PROPERTY(numberyard::photon::BenchModel* bench READ bench CONSTANT)
    Q_PROPERTY(numberyard::photon::PlayModel* play READ playModel CONSTANT)
    Q_PROPERTY(numberyard::photon::WorkshopModel* workshop READ workshop CONSTANT)
    Q_PROPERTY(numberyard::photon::ClassPuzzlesModel* classPuzzles READ classPuzzles CONSTANT)
    Q_PROPERTY(numberyard::photon::CodeModel* code READ code CONSTANT)
    Q_PROPERTY(numberyard::photon::Summary summary READ summary NOTIFY summaryChanged)
    Q_PROPERTY(numberyard::photon::ForgeModel* forge READ forgeModel CONSTANT)
    Q_PROPERTY(numberyard::photon::SketchModel* sketch READ sketch CONSTANT)
    // The level in play, or the last, has a tray and is the forge's.
    Q_PROPERTY(bool forging MEMBER m_forging NOTIFY forgingChanged)

public:
    enum class Page : quint8 {
        ModesPage,
        LevelsPage,
        ClassPage,
        WorkshopPage,
        WorldsPage,
        WorldPage,
        SketchPage
    };
    Q_ENUM(Page)

    static constexpr QLatin1StringView gameId{"photon"};

    explicit PhotonModel(const GameContext& context);

    SettingsModel* setUp() { return &m_setUp; }
    RecordsModel* records() { return &m_records; }
    BenchModel* bench() { return &m_bench; }
    PlayModel* playModel() { return &m_play; }
    WorkshopModel* workshop() { return &m_workshop; }
    ClassPuzzlesModel* classPuzzles() { return &m_classPuzzles; }
    ForgeModel* forgeModel() { return &m_forge; }
    SketchModel* sketch() { return &m_sketch; }
    CodeModel* code() { return &m_code; }
    [[nodiscard]] Summary summary() const { return m_summary; }
    [[nodiscard]] const Outing& outing() const { return m_outing; }

    // Does nothing for one that is locked.
    Q_INVOKABLE void playLevel(int number);
    // For the menus, keeping a campaign level's board. showSetUp() gives it up.
    Q_INVOKABLE void leave();
    // The page of the menu that lists the level in play, for one that was resumed or opened from outside.
    Q_INVOKABLE [[nodiscard]] Page pageOfLevel() const;
    Q_INVOKABLE void playDraft();
    Q_INVOKABLE void playSketch() { m_forge.openShared(m_sketch.puzzle()); }
    Q_INVOKABLE void playClassPuzzle(int number);
    Q_INVOKABLE void playAgain();
    Q_INVOKABLE void startRun();
    Q_INVOKABLE void nextWave();
    Q_INVOKABLE void quitRun();

    void typeDigit(int digit) override { typeText(QString::number(digit)); }
    bool typeText(const QString& text) override;
    bool eraseTyping() override;

signals:
    void summaryChanged();
    void forgingChanged();
    // A code has been opened for editing, in whichever Workshop has its pieces.
    void pageWanted(int page);

protected:
    void takeLesson(const LessonChoices& choices) override;
    void step() override;
    [[nodiscard]] bool isTimed() const override {
        return !(m_forging ? m_forge.trial().isWon() : m_outing.round.isWon());
    }
    // A class may look at one puzzle for a good while.
    [[nodiscard]] Millis idleLimit() const override { return 5 * idleTime; }
    [[nodiscard]] Document snapshot() const override;
    bool restore(const Document& snapshot) override;
    void roundEnded(bool finished) override;

private:
    [[nodiscard]] bool isEntering() const { return m_code.isOpen() && !helping(); }
    void connectForge();
    void setForging(bool forging);
    void openLevel(int number);
    void begin(Mode mode, const Puzzle& puzzle, Run run = {});
    bool show(Mode mode, Run run, const State& state);
    void prepareWave(Run run, const std::function<void()>& then = {});
    Events apply(Action action);
    void win();
    void summarise(bool newBest);

    Outing m_outing;
    Summary m_summary;
    KeptSettings<Settings> m_setUp;
    RecordsModel m_records;
    Kept<Unfinished> m_unfinished;
    BenchModel m_bench;
    PlayModel m_play{m_outing};
    WorkshopModel m_workshop;
    SketchModel m_sketch;
    ClassPuzzlesModel m_classPuzzles;
    ForgeModel m_forge;
    bool m_forging = false;
    CodeModel m_code;
    // The wave after this one, made while this one is played.
    std::optional<Puzzle> m_nextWave;
    Worker<Puzzle> m_generator;
};

} // namespace numberyard::photon
