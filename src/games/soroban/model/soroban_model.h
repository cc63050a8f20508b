#pragma once

#include "gamekit/game_model.h"
#include "gamekit/settings_model.h"
#include "games/soroban/model/board_model.h"
#include "games/soroban/model/entry_model.h"
#include "games/soroban/model/ladder_model.h"
#include "games/soroban/model/lessons_model.h"
#include "games/soroban/model/paper_model.h"
#include "games/soroban/model/summary.h"
#include "games/soroban/model/task_model.h"
#include "games/soroban/rules/settings.h"

namespace numberyard::soroban {

// Runs the soroban's rounds, and hands their events to the small models that the panels show.
class SorobanModel : public GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(numberyard::SettingsModel* setUp READ setUp CONSTANT)
    Q_PROPERTY(numberyard::soroban::LessonsModel* lessons READ lessons CONSTANT)
    Q_PROPERTY(numberyard::soroban::LadderModel* ladder READ ladder CONSTANT)
    Q_PROPERTY(numberyard::soroban::PaperModel* paper READ paper CONSTANT)
    Q_PROPERTY(numberyard::soroban::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(numberyard::soroban::TaskModel* task READ task CONSTANT)
    Q_PROPERTY(numberyard::soroban::EntryModel* entry READ entry CONSTANT)
    Q_PROPERTY(numberyard::soroban::Summary summary READ summary NOTIFY summaryChanged)

public:
    static constexpr QLatin1StringView gameId{"soroban"};

    explicit SorobanModel(const GameContext& context);

    KeptSettings<Settings>* setUp() { return &m_setUp; }
    LessonsModel* lessons() { return &m_lessons; }
    LadderModel* ladder() { return &m_ladder; }
    PaperModel* paper() { return &m_paper; }
    BoardModel* board() { return &m_board; }
    TaskModel* task() { return &m_task; }
    EntryModel* entry() { return &m_entry; }
    [[nodiscard]] Summary summary() const { return m_summary; }
    [[nodiscard]] const Round& round() const { return m_round; }

    Q_INVOKABLE static double flashSeconds(int speed);

    // Show me begins from `entry`.
    Q_INVOKABLE void explore();
    Q_INVOKABLE void learn(const QString& lesson);
    Q_INVOKABLE void practise();
    Q_INVOKABLE void flash();
    Q_INVOKABLE void practiseFor(int kyu);
    Q_INVOKABLE void sit(int kyu);
    // Those of the paper just handed in, as practice.
    Q_INVOKABLE void workMisses();
    // By its name. Any other gives the pupil's next.
    Q_INVOKABLE void takeStep(const QString& step);
    // The last round's mode once more, and its lesson.
    Q_INVOKABLE void playAgain();

    Q_INVOKABLE void playClick(int beads);
    // A disabled bead was tried.
    Q_INVOKABLE void refuse();

    void typeDigit(int digit) override;
    bool typeText(const QString& text) override;
    bool eraseTyping() override;

signals:
    void summaryChanged();

protected:
    void takeLesson(const LessonChoices& choices) override;
    void step() override;
    [[nodiscard]] bool isTimed() const override { return m_round.isTimed(); }
    // A long sum may be worked in the head.
    [[nodiscard]] Millis idleLimit() const override {
        return (m_round.task().isWritten() ? 4 : 1) * idleTime;
    }
    [[nodiscard]] Document snapshot() const override;
    bool restore(const Document& snapshot) override;
    void roundEnded(bool finished) override;

private:
    [[nodiscard]] bool isEntering() const { return m_entry.isOpen() && !paused() && !helping(); }
    Plan planFor(Mode mode, const std::vector<Task>& tasks = {});
    void beginKyu(Mode mode, int kyu, const std::vector<Task>& tasks);
    void sumUp();
    void begin(const std::optional<Round>& round);
    void show(const Round& round);
    void apply(Action action);
    void handle(const Events& events);
    void respondTo(Event event);

    Round m_round;
    Summary m_summary;
    int m_clicks = 0;
    KeptSettings<Settings> m_setUp;
    LessonsModel m_lessons;
    LadderModel m_ladder;
    PaperModel m_paper{m_round};
    BoardModel m_board{m_round};
    TaskModel m_task{m_round};
    EntryModel m_entry;
};

} // namespace numberyard::soroban
