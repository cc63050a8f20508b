#pragma once

#include "games/race/model/field_model.h"
#include "games/race/model/lane_model.h"
#include "games/race/model/profile.h"
#include "games/race/model/set_up_model.h"
#include "games/race/model/summary.h"
#include "games/race/model/train_model.h"
#include "session/game_model.h"

namespace numberyard::race {

// Runs the race's rounds, and hands their events to the small models that the panels show.
class RaceModel : public GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(numberyard::race::SetUpModel* setUp READ setUp CONSTANT)
    Q_PROPERTY(numberyard::race::LaneModel* lane READ lane CONSTANT)
    Q_PROPERTY(numberyard::race::FieldModel* field READ field CONSTANT)
    Q_PROPERTY(numberyard::race::TrainModel* train READ train CONSTANT)
    // Of the round in play, which may differ from the set-up's.
    Q_PROPERTY(QString style READ style NOTIFY roundChanged)
    Q_PROPERTY(bool practice READ practice NOTIFY roundChanged)
    Q_PROPERTY(int goal READ goal NOTIFY roundChanged)
    // 3, 2, 1, 0 for GO, then -1.
    Q_PROPERTY(int count READ count NOTIFY countChanged)
    Q_PROPERTY(numberyard::race::Summary summary READ summary NOTIFY summaryChanged)

public:
    explicit RaceModel(const GameContext& context);

    static GameDescriptor descriptor();

    SetUpModel* setUp() { return &m_setUp; }
    LaneModel* lane() { return &m_lane; }
    FieldModel* field() { return &m_field; }
    TrainModel* train() { return &m_train; }
    [[nodiscard]] QString style() const;
    [[nodiscard]] bool practice() const { return course().practice; }
    [[nodiscard]] int goal() const { return course().goal; }
    [[nodiscard]] int count() const;
    [[nodiscard]] Summary summary() const { return m_summary; }
    [[nodiscard]] const CurrentRound& round() const { return m_round; }

    Q_INVOKABLE void start();
    // A short race over the facts that the last one missed.
    Q_INVOKABLE void practise();
    // Ends a Survival.
    Q_INVOKABLE void finish();
    Q_INVOKABLE void playChuff();

    void typeDigit(int digit) override;
    bool confirmTyping() override;
    bool eraseTyping() override;

signals:
    void roundChanged();
    void countChanged();
    void summaryChanged();

protected:
    void step() override;
    [[nodiscard]] Document snapshot() const override;
    bool restore(const Document& snapshot) override;
    void roundEnded(bool finished) override;

private:
    [[nodiscard]] Course course() const { return m_round ? m_round->state().course : Course{}; }
    void begin(const Settings& settings, const std::vector<Fact>& drill);
    void show(Round round);
    void apply(const Action& action);
    void handle(const Events& events, const Race& race);
    void summarise(const Round& round);

    CurrentRound m_round;
    Profile m_profile;
    Summary m_summary;
    SetUpModel m_setUp;
    LaneModel m_lane{m_round, 0};
    FieldModel m_field{m_round};
    TrainModel m_train{m_round};
};

} // namespace numberyard::race
