#pragma once

#include "gamekit/descriptor.h"
#include "learning/journey.h"

#include <QQmlEngine>

namespace numberyard {

// A place where the train stops.
struct MapStop {
    Q_GADGET
    QML_VALUE_TYPE(mapStop)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    // A station's sign shows its emblem, in the notation. Any other stop's has a picture.
    Q_PROPERTY(QString emblem MEMBER emblem CONSTANT)
    Q_PROPERTY(QString picture MEMBER picture CONSTANT)
    // Of the rival who waits here: "swift" or "bot".
    Q_PROPERTY(QString rival MEMBER rival CONSTANT)
    Q_PROPERTY(bool learnt MEMBER learnt CONSTANT)
    // "gold", "silver", "bronze" or nothing.
    Q_PROPERTY(QString medal MEMBER medal CONSTANT)
    Q_PROPERTY(bool won MEMBER won CONSTANT)
    Q_PROPERTY(bool known MEMBER known CONSTANT)
    // Go leads here.
    Q_PROPERTY(bool next MEMBER next CONSTANT)
    // The stage that is due: "learn", "station" or "prove".
    Q_PROPERTY(QString stage MEMBER stage CONSTANT)
    // On a branch line, the levels that have been solved.
    Q_PROPERTY(int solved MEMBER solved CONSTANT)

public:
    QString key = {};
    QString name = {};
    QString emblem = {};
    QString picture = {};
    QString rival = {};
    bool learnt = false;
    QString medal = {};
    bool won = false;
    bool known = false;
    bool next = false;
    QString stage = {};
    int solved = 0;
    Lesson lesson = {};
};

// The railway as a map. It shows one leg of one line at a time, and the train stands at one of its stops.
class MapModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    // It stays open behind a game that was begun from it.
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY openChanged)
    // The pupil is looking at what they have earned.
    Q_PROPERTY(bool inShed READ isInShed WRITE setInShed NOTIFY openChanged)
    // Those that the class has, and then the branches. The share is of stations known.
    Q_PROPERTY(QList<numberyard::Card> lines READ lines NOTIFY legChanged)
    Q_PROPERTY(QString country READ country NOTIFY legChanged)
    Q_PROPERTY(QList<numberyard::MapStop> stops READ stops NOTIFY legChanged)
    Q_PROPERTY(bool firstLeg READ isFirstLeg NOTIFY legChanged)
    Q_PROPERTY(int at READ at WRITE driveTo NOTIFY moved)

public:
    explicit MapModel(std::span<const GameDescriptor> games) : m_games(games) {}

    // They must be ready.
    void show(SharedRecords pupil, const SchoolClass& schoolClass);

    [[nodiscard]] bool isOpen() const { return m_open; }
    [[nodiscard]] bool isInShed() const { return m_inShed; }
    [[nodiscard]] QList<Card> lines() const;
    [[nodiscard]] QString country() const;
    [[nodiscard]] QList<MapStop> stops() const { return m_stops; }
    [[nodiscard]] bool isFirstLeg() const { return m_line == Strand::Branches || m_leg == 0; }
    [[nodiscard]] int at() const { return m_at; }

    // It opens where Go leads.
    void setOpen(bool open);
    void setInShed(bool inShed);
    void driveTo(int stop);
    // At the first station that is not yet known.
    Q_INVOKABLE void showLine(const QString& key);
    // After a line's last leg comes the next line.
    Q_INVOKABLE void nextLeg();
    Q_INVOKABLE void previousLeg();
    // Of the stop where the train stands. Only a station has stages.
    Q_INVOKABLE void start(const QString& stage = {});

signals:
    void openChanged();
    void legChanged();
    void moved();
    // The train has come to a leg from elsewhere, and has not driven to its stop.
    void arrived();
    void wanted(const numberyard::Lesson& lesson);

private:
    [[nodiscard]] Guide guide() const;
    [[nodiscard]] std::vector<Leg> legs() const;
    [[nodiscard]] QList<MapStop> stationStops() const;
    [[nodiscard]] QList<MapStop> branchStops() const;
    // Where Go leads.
    void showNext();
    void showStation(TopicId station);
    void showLeg(Strand line, int leg, int stop);
    void read();

    std::span<const GameDescriptor> m_games;
    SharedRecords m_pupil;
    SchoolClass m_class;
    Journey m_journey;
    Mastery m_mastery;
    bool m_open = false;
    bool m_inShed = false;
    Strand m_line = Strand::Branches;
    int m_leg = 0;
    QList<MapStop> m_stops;
    int m_at = 0;
};

} // namespace numberyard
