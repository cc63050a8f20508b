#pragma once

#include "gamekit/class_game.h"
#include "gamekit/ticker.h"
#include "room/signs.h"
#include "school/classroom.h"
#include "sync/wire/live_line.h"

namespace numberyard::room {

// The teacher's side of the live lesson. It keeps each device's latest report, and whenever one differs from
// what the teacher wants, it tells that device again. So latecomers and dropouts need no care of their own.
class Director : public QObject {
    Q_OBJECT

public:
    Director(sync::LiveLine& line, Classroom& classroom, Ticker& ticker);
    ~Director() override;

    // Null if the pupil is signed in nowhere.
    [[nodiscard]] const Report* reportOf(const QString& pupil) const;
    [[nodiscard]] Sign signOf(const Pupil& pupil) const;
    // Devices at which nobody has signed in.
    [[nodiscard]] int emptySeats() const;
    // Devices that went in the middle of a game, and may have answers that nobody has collected.
    [[nodiscard]] int dropouts() const { return static_cast<int>(m_dropouts.size()); }

    // By this device, or by another teacher's.
    [[nodiscard]] bool isHolding() const { return m_holding || m_heldElsewhere.isSet(); }
    void hold(bool on);
    // To the class in hand, or only to these of it.
    void sendLesson(const QString& code, const QStringList& pupils);
    // With no game, it ends the one that is on. The caller keeps the game.
    void play(const QString& id, BoardGame* game);

signals:
    // With no pupil, anything may have.
    void changed(const QString& pupil);
    void dropoutsChanged();

private:
    struct Seen {
        Report report;
        qint64 at = 0;
    };

    void hear(const sync::Live& word);
    void hearReport(const QString& device, Report report);
    void forget(const QString& device);
    void pulse();
    void sendLessonTo(const QStringList& devices);
    void sendParts(const QStringList& devices);
    void say(const QJsonObject& body, const QStringList& to = {});
    [[nodiscard]] bool isOfClass(const QString& pupil) const;
    // The last touched first.
    [[nodiscard]] QStringList devicesOf(const QString& pupil) const;

    sync::LiveLine& m_line;
    Classroom& m_classroom;
    Ticker& m_ticker;
    bool m_wasUp = false;
    // By device, and the device of each pupil.
    QHash<QString, Seen> m_seen;
    QHash<QString, QString> m_devices;
    QSet<QString> m_dropouts;

    bool m_holding = false;
    Alarm m_heldElsewhere;

    SentLesson m_lesson;
    qint64 m_lessonEnds = 0;
    QStringList m_group;
    QSet<QString> m_haveLesson;

    Play m_play;
    BoardGame* m_game = nullptr;
    Alarm m_pulse;
};

} // namespace numberyard::room
