#pragma once

#include "gamekit/game_model.h"
#include "games/race/model/field_model.h"
#include "games/race/model/lane_model.h"
#include "games/race/model/line_up_model.h"
#include "games/race/model/quiz_model.h"
#include "games/race/model/set_up_model.h"
#include "games/race/model/summary.h"
#include "games/race/model/team_model.h"
#include "games/race/model/train_model.h"

namespace numberyard::race {

// Runs the race's rounds, and hands their events to the small models that the panels show.
class RaceModel : public GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(numberyard::race::SetUpModel* setUp READ setUp CONSTANT)
    Q_PROPERTY(numberyard::race::LineUpModel* lineUp READ lineUp CONSTANT)
    // The first lane, which is all that a solo race has.
    Q_PROPERTY(numberyard::race::LaneModel* lane READ lane CONSTANT)
    Q_PROPERTY(numberyard::race::TeamModel* team READ team CONSTANT)
    Q_PROPERTY(numberyard::race::QuizModel* quiz READ quiz CONSTANT)
    Q_PROPERTY(numberyard::race::FieldModel* field READ field CONSTANT)
    Q_PROPERTY(numberyard::race::TrainModel* train READ train CONSTANT)
    // Of the round in play, which may differ from the set-up's.
    Q_PROPERTY(ShownPlayers players READ players NOTIFY roundChanged)
    Q_PROPERTY(ShownStyle style READ style NOTIFY roundChanged)
    Q_PROPERTY(bool practice READ practice NOTIFY roundChanged)
    Q_PROPERTY(int goal READ goal NOTIFY roundChanged)
    // 3, 2, 1, 0 for GO, then -1.
    Q_PROPERTY(int count READ count NOTIFY countChanged)
    Q_PROPERTY(numberyard::race::Summary summary READ summary NOTIFY summaryChanged)

public:
    // The rules' Style, for QML.
    enum class ShownStyle : quint8 { Endurance, Survival, Sprint };
    Q_ENUM(ShownStyle)
    static_assert(static_cast<int>(ShownStyle::Sprint) == static_cast<int>(Style::Sprint));

    // The rules' Players, for QML.
    enum class ShownPlayers : quint8 { Solo, Teams, ClassTrain, WholeClass };
    Q_ENUM(ShownPlayers)
    static_assert(static_cast<int>(ShownPlayers::WholeClass) == static_cast<int>(Players::WholeClass));

    static constexpr QLatin1StringView gameId{"race"};

    explicit RaceModel(const GameContext& context);

    SetUpModel* setUp() { return &m_setUp; }
    LineUpModel* lineUp() { return &m_lineUp; }
    LaneModel* lane() { return m_team.lane(0); }
    TeamModel* team() { return &m_team; }
    QuizModel* quiz() { return &m_quiz; }
    FieldModel* field() { return &m_field; }
    TrainModel* train() { return &m_train; }
    [[nodiscard]] ShownPlayers players() const;
    [[nodiscard]] ShownStyle style() const;
    [[nodiscard]] bool practice() const { return course().practice; }
    [[nodiscard]] int goal() const { return course().goal; }
    [[nodiscard]] int count() const;
    [[nodiscard]] Summary summary() const { return m_summary; }
    [[nodiscard]] const CurrentRound& round() const { return m_round; }

    Q_INVOKABLE void start();
    // A short race over the facts that the last one missed.
    Q_INVOKABLE void practise();
    // Whole class: Reveal, and then Next.
    Q_INVOKABLE void advanceQuiz();
    // Ends a Survival, or Whole class.
    Q_INVOKABLE void finish();

    void typeDigit(int digit) override;
    bool confirmTyping() override;
    bool eraseTyping() override;

signals:
    void roundChanged();
    void countChanged();
    void summaryChanged();

protected:
    // It waits at Start, since its clock would not wait for the child.
    void takeLesson(const LessonChoices& lesson) override { m_setUp.takeLesson(lesson); }
    void step() override;
    [[nodiscard]] bool isTimed() const override { return !m_quizzing; }
    [[nodiscard]] Document snapshot() const override;
    bool restore(const Document& snapshot) override;
    void roundEnded(bool finished) override;

private:
    [[nodiscard]] Course course() const { return m_round ? m_round->state().course : Course{}; }
    void begin(Round round);
    void show(Round round);
    void show(Quiz quiz);
    void apply(const Action& action);
    void handle(const Events& events, Round& round);
    void recordAnswer(Round& round, int lane);

    CurrentRound m_round;
    // Whole class is in play, or was last, in place of the round.
    bool m_quizzing = false;
    Summary m_summary;
    SetUpModel m_setUp;
    LineUpModel m_lineUp;
    QuizModel m_quiz;
    TeamModel m_team{m_round};
    FieldModel m_field{m_round};
    TrainModel m_train{m_round};
};

} // namespace numberyard::race
