#pragma once

#include "gamekit/game_model.h"
#include "games/race/model/check_model.h"
#include "games/race/model/field_model.h"
#include "games/race/model/lane_model.h"
#include "games/race/model/line_up_model.h"
#include "games/race/model/quiz_model.h"
#include "games/race/model/set_up_model.h"
#include "games/race/model/summary.h"
#include "games/race/model/team_model.h"
#include "games/race/model/train_model.h"
#include "games/race/model/trip_model.h"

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
    Q_PROPERTY(numberyard::race::TripModel* trip READ trip CONSTANT)
    Q_PROPERTY(numberyard::race::CheckModel* check READ check CONSTANT)
    // Of the menu.
    Q_PROPERTY(Page page MEMBER m_page NOTIFY pageChanged)
    // A Learn begins once the first help is closed.
    Q_PROPERTY(bool awaitsLearn MEMBER m_awaitsLearn NOTIFY pageChanged)
    // The tables check is in play, or was last.
    Q_PROPERTY(bool checking READ isChecking NOTIFY roundChanged)
    // For gold, silver and bronze. Endurance has none, since it goes by place.
    Q_PROPERTY(QList<int> targets READ targets NOTIFY roundChanged)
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

    enum class Page : quint8 { Races, TablesCheck, Kit };
    Q_ENUM(Page)

    static constexpr QLatin1StringView gameId{"race"};
    // As a lesson names the menu's other two pages.
    static constexpr QLatin1StringView checkStyle{"check"};
    static constexpr QLatin1StringView kitStyle{"kit"};

    explicit RaceModel(const GameContext& context);

    SetUpModel* setUp() { return &m_setUp; }
    LineUpModel* lineUp() { return &m_lineUp; }
    LaneModel* lane() { return m_team.lane(0); }
    TeamModel* team() { return &m_team; }
    QuizModel* quiz() { return &m_quiz; }
    FieldModel* field() { return &m_field; }
    TrainModel* train() { return &m_train; }
    TripModel* trip() { return &m_trip; }
    CheckModel* check() { return &m_check; }
    [[nodiscard]] bool isChecking() const { return m_activity == Activity::Check; }
    [[nodiscard]] QList<int> targets() const;
    [[nodiscard]] ShownPlayers players() const;
    [[nodiscard]] ShownStyle style() const;
    [[nodiscard]] bool practice() const { return course().practice; }
    [[nodiscard]] int goal() const { return course().goal; }
    [[nodiscard]] int count() const;
    [[nodiscard]] Summary summary() const { return m_summary; }
    [[nodiscard]] const CurrentRound& round() const { return m_round; }

    Q_INVOKABLE void start();
    Q_INVOKABLE void startCheck();
    // After a trip: the same again, or the one that is next.
    Q_INVOKABLE void travelAgain() { travel(m_trip.trip()); }
    Q_INVOKABLE void travelOn();
    // A short race over the facts that the last one missed.
    Q_INVOKABLE void practise();
    // Whole class: Reveal, and then Next.
    Q_INVOKABLE void advanceQuiz();
    // Ends a Survival, or Whole class.
    Q_INVOKABLE void finish();

    void typeDigit(int digit) override;
    bool typeText(const QString& text) override;
    bool confirmTyping() override;
    bool eraseTyping() override;

signals:
    void roundChanged();
    void countChanged();
    void summaryChanged();
    void pageChanged();

protected:
    void takeLesson(const LessonChoices& lesson) override;
    [[nodiscard]] Meeting meet(const LessonChoices& lesson) const override;
    void step() override;
    [[nodiscard]] bool isTimed() const override { return m_activity != Activity::Quiz; }
    [[nodiscard]] Millis idleLimit() const override;
    [[nodiscard]] Document snapshot() const override;
    bool restore(const Document& snapshot) override;
    void roundEnded(bool finished) override;

private:
    enum class Activity : std::uint8_t { Race, Quiz, Check };

    [[nodiscard]] Course course() const { return m_round ? m_round->state().course : Course{}; }
    void travel(const Trip& trip);
    void begin(Round round);
    // The round, if there was one, gives way to it.
    void turnTo(Activity activity);
    void show(Round round);
    void show(Quiz quiz);
    void apply(const Action& action);
    void handle(const Events& events, Round& round);
    void recordAnswer(Round& round, int lane);

    CurrentRound m_round;
    // What is in play, or was last.
    Activity m_activity = Activity::Race;
    Page m_page = Page::Races;
    bool m_awaitsLearn = false;
    Summary m_summary;
    SetUpModel m_setUp;
    LineUpModel m_lineUp;
    QuizModel m_quiz;
    CheckModel m_check;
    TripModel m_trip{m_round};
    TeamModel m_team{m_round};
    FieldModel m_field{m_round};
    TrainModel m_train{m_round};
};

} // namespace numberyard::race
