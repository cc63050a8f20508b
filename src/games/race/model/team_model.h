#pragma once

#include "games/race/model/lane_model.h"

namespace numberyard::race {

// The lanes of the round in play, and what they have done between them.
class TeamModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The race makes it.")
    Q_PROPERTY(int count READ count NOTIFY roundChanged)
    Q_PROPERTY(bool turns READ turns NOTIFY roundChanged)
    // Some lane has a clock. Then all show one, so that none stands out.
    Q_PROPERTY(bool timed READ timed NOTIFY roundChanged)
    // Of the Class train, as it stood at the start; 0 for none.
    Q_PROPERTY(int record READ record NOTIFY roundChanged)
    Q_PROPERTY(int right READ right NOTIFY moved)
    // Shares of each lane's track.
    Q_PROPERTY(QList<qreal> places READ places NOTIFY moved)

public:
    explicit TeamModel(const CurrentRound& round);

    [[nodiscard]] int count() const { return m_round ? m_round->lanes() : 0; }
    [[nodiscard]] bool turns() const { return m_round && m_round->state().course.turns; }
    [[nodiscard]] bool timed() const { return m_timed; }
    [[nodiscard]] int record() const { return m_record; }
    [[nodiscard]] int right() const;
    [[nodiscard]] QList<qreal> places() const;

    Q_INVOKABLE [[nodiscard]] numberyard::race::LaneModel* lane(int index) const;
    // The lane that has the keyboard: the one whose turn it is, or else the one last touched.
    [[nodiscard]] LaneModel& typist() const { return *lane(m_typist); }

    void beginRound(const QList<Pupil>& classmates, int record);
    void step() const;
    void notice(const Event& event);

signals:
    void roundChanged();
    void moved();
    // In any lane.
    void answeredRight();

    // For the race.
    void active();
    void acted(const numberyard::race::Action& action);

private:
    const CurrentRound& m_round;
    // Always the most that there can be, so that the view never holds one that has gone.
    QList<LaneModel*> m_lanes;
    int m_typist = 0;
    int m_record = 0;
    bool m_timed = false;
};

} // namespace numberyard::race
