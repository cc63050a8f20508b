#pragma once

#include "gamekit/game_model.h"
#include "gamekit/settings_model.h"
#include "games/algebra/model/editor_model.h"
#include "games/algebra/model/rain_model.h"
#include "games/algebra/model/route_model.h"
#include "games/algebra/model/summary.h"
#include "games/algebra/model/work_model.h"
#include "games/algebra/model/worms_model.h"

namespace numberyard::algebra {

// Runs MathMaster's problems, and hands their events to the small models that the panels show. A stay in
// one level is one round of the record, so the results card is part of play.
class AlgebraModel : public GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(numberyard::SettingsModel* setUp READ setUp CONSTANT)
    Q_PROPERTY(numberyard::algebra::DecksModel* decks READ decks CONSTANT)
    Q_PROPERTY(numberyard::algebra::EditorModel* editor READ editor CONSTANT)
    Q_PROPERTY(numberyard::algebra::WorkModel* work READ work CONSTANT)
    Q_PROPERTY(numberyard::algebra::RouteModel* route READ route CONSTANT)
    Q_PROPERTY(numberyard::algebra::RainModel* rain READ rain CONSTANT)
    Q_PROPERTY(numberyard::algebra::WormsModel* worms READ worms CONSTANT)
    Q_PROPERTY(numberyard::algebra::Summary summary READ summary NOTIFY summaryChanged)
    // The symbols stand still, and the card shows no time.
    Q_PROPERTY(bool unhurried READ isUnhurried CONSTANT)
    // A lesson in Choose the move has been taken, and may be waiting for How to play to close.
    Q_PROPERTY(bool lessonChooses MEMBER m_lessonChooses NOTIFY lessonTaken)

public:
    static constexpr QLatin1StringView gameId{"algebra"};

    explicit AlgebraModel(const GameContext& context);

    SettingsModel* setUp() { return &m_setUp; }
    DecksModel* decks() { return &m_decks; }
    EditorModel* editor() { return &m_editor; }
    WorkModel* work() { return &m_work; }
    RouteModel* route() { return &m_route; }
    RainModel* rain() { return &m_rain; }
    WormsModel* worms() { return &m_worms; }
    [[nodiscard]] Summary summary() const { return m_summary; }
    [[nodiscard]] bool isUnhurried() const { return !m_round.conditions.thefts; }
    [[nodiscard]] const Round& round() const { return m_round; }
    [[nodiscard]] const Outing& outing() const { return m_outing; }

    // A level's or a chapter's name, or a set's id. Does nothing for an empty set.
    Q_INVOKABLE void start(const QString& deck);
    Q_INVOKABLE void next();
    Q_INVOKABLE void playAgain();
    Q_INVOKABLE void nextLevel();

    void typeDigit(int digit) override { typeText(QString::number(digit)); }
    bool typeText(const QString& text) override;
    bool confirmTyping() override;
    bool eraseTyping() override;

signals:
    void summaryChanged();
    void lessonTaken();

protected:
    void takeLesson(const LessonChoices& choices) override;
    void takeSupports() final;
    void step() override;
    [[nodiscard]] bool isTimed() const override { return m_round.state().phase != Phase::Ended; }
    // A line may be worked out on paper first.
    [[nodiscard]] Millis idleLimit() const override { return 3 * idleTime; }
    [[nodiscard]] Document snapshot() const override;
    bool restore(const Document& snapshot) override;
    void roundEnded(bool /*unused*/) override {}

private:
    [[nodiscard]] bool isEditing() const {
        return m_editor.asking() != EditorModel::Asking::Nothing && !helping();
    }
    [[nodiscard]] bool isSolving() const { return running() && !m_round.isSolved(); }
    [[nodiscard]] int roundLength() const;
    [[nodiscard]] Mode modeIn(const std::string& deck) const;
    // Both are false if there is nothing that can be played. Without a task, it is the outing's equation.
    bool deal(Outing outing, Worms worms);
    bool pose(Outing outing, Task task, Worms worms);
    void refresh();
    void show(Outing outing, Round round);
    void heedSettings();
    void apply(Action action);
    void handle(const Events& events);
    void summarise();

    KeptSettings<Settings> m_setUp;
    DecksModel m_decks;
    EditorModel m_editor;
    Outing m_outing;
    Round m_round;
    Summary m_summary;
    WorkModel m_work{m_round, m_outing};
    RouteModel m_route{m_round};
    RainModel m_rain{m_round};
    WormsModel m_worms{m_round};
    bool m_lessonChooses = false;
};

} // namespace numberyard::algebra
