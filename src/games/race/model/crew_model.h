#pragma once

#include "gamekit/class_game.h"
#include "gamekit/stable_list.h"
#include "games/race/model/room_talk.h"
#include "games/race/rules/crew.h"

#include <QColor>

namespace numberyard::race {

// A child, as the board shows them. Nothing in it tells of a miss.
struct Rider {
    Q_GADGET
    QML_VALUE_TYPE(raceRider)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString picture MEMBER picture CONSTANT)
    Q_PROPERTY(int team MEMBER team CONSTANT)
    // Their place in the team, from 0.
    Q_PROPERTY(int seat MEMBER seat CONSTANT)
    Q_PROPERTY(bool present MEMBER present CONSTANT)
    // It is not shown. They jump when it rises.
    Q_PROPERTY(int right MEMBER right CONSTANT)

public:
    QString name;
    QString picture;
    int team = 0;
    int seat = 0;
    bool present = false;
    int right = 0;

    bool operator==(const Rider&) const = default;
};

// The board in the Class train and the Team race.
class CrewModel : public BoardGame {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The live view makes it.")
    Q_PROPERTY(numberyard::StableList* riders READ riders CONSTANT)
    Q_PROPERTY(int riderCount READ riderCount NOTIFY changed)
    Q_PROPERTY(int largestTeam MEMBER m_largestTeam NOTIFY changed)
    Q_PROPERTY(ShownPhase phase READ phase NOTIFY changed)
    // 1 for the Class train.
    Q_PROPERTY(int teams READ teams WRITE setTeams NOTIFY changed)
    Q_PROPERTY(int mostTeams READ mostTeams NOTIFY changed)
    Q_PROPERTY(int right READ right NOTIFY changed)
    // As it stood at the start; 0 for none.
    Q_PROPERTY(int record MEMBER m_record NOTIFY changed)
    Q_PROPERTY(QList<int> winners READ winners NOTIFY changed)
    Q_PROPERTY(bool moving READ isMoving NOTIFY changed)
    // As in RaceModel and TrainModel.
    Q_PROPERTY(int count READ count NOTIFY moved)
    Q_PROPERTY(int remaining READ remaining NOTIFY moved)
    Q_PROPERTY(double distance MEMBER m_distance NOTIFY moved)
    Q_PROPERTY(double momentum MEMBER m_momentum NOTIFY moved)
    Q_PROPERTY(QList<qreal> places READ places NOTIFY moved)

public:
    // The rules' Phase, for QML.
    enum class ShownPhase : quint8 { Gathering, Running, Finished };
    Q_ENUM(ShownPhase)
    static_assert(static_cast<int>(ShownPhase::Finished) == static_cast<int>(Crew::Phase::Finished));

    CrewModel(const GameContext& context, const LessonChoices& lesson, bool inTeams);

    StableList* riders() { return &m_riders; }
    [[nodiscard]] int riderCount() const { return static_cast<int>(m_crew.hands().size()); }
    [[nodiscard]] ShownPhase phase() const { return static_cast<ShownPhase>(m_crew.phase()); }
    [[nodiscard]] int teams() const { return m_crew.teams(); }
    [[nodiscard]] int mostTeams() const {
        return std::clamp(riderCount(), Crew::fewestTeams, Crew::mostTeams);
    }
    [[nodiscard]] int right() const { return m_crew.right(); }
    [[nodiscard]] QList<int> winners() const;
    [[nodiscard]] bool isMoving() const { return m_crew.phase() == Crew::Phase::Running && !m_held; }
    [[nodiscard]] int count() const;
    [[nodiscard]] int remaining() const { return (std::min(m_crew.timeLeft(), Crew::runTime) + 999) / 1000; }
    [[nodiscard]] QList<qreal> places() const;

    void setTeams(int teams);
    Q_INVOKABLE void start();
    Q_INVOKABLE void gather();
    Q_INVOKABLE void sound(const QString& name, double volume = 1) const;

    void hear(const QString& pupil, const QJsonObject& report) override;
    void miss(const QString& pupil) override;
    [[nodiscard]] QJsonObject partFor(const QString& pupil) const override;
    void setHeld(bool held) override;

signals:
    void changed();
    void moved();
    // Someone has had one right.
    void stoked();

private:
    void step();
    void show();
    void keepRecord();

    GameContext m_context;
    bool m_inTeams;
    Part m_part;
    Crew m_crew;
    StableList m_riders;
    int m_largestTeam = 0;
    bool m_held = false;
    int m_record = 0;
    double m_distance = 0;
    double m_momentum = 0;
};

} // namespace numberyard::race
