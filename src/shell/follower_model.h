#pragma once

#include "gamekit/class_game.h"
#include "gamekit/ticker.h"
#include "room/talk.h"
#include "sync/wire/live_line.h"

#include <QPointer>

namespace numberyard {

class ShellModel;

// A pupil's side of the live lesson: it tells the teacher how things stand, and does as the teacher says.
class FollowerModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    // Eyes on me.
    Q_PROPERTY(bool held READ isHeld NOTIFY heldChanged)
    // Null unless a class game is on.
    Q_PROPERTY(numberyard::SeatGame* seat READ seat NOTIFY seatChanged)
    Q_PROPERTY(QUrl seatView MEMBER m_seatView NOTIFY seatChanged)

public:
    // It connects to the shell's other models, and so is made after them.
    FollowerModel(ShellModel& shell, Ticker& ticker);

    [[nodiscard]] bool isHeld() const { return m_held; }
    [[nodiscard]] SeatGame* seat() const { return m_seat; }

signals:
    void heldChanged();
    void seatChanged();

private:
    void followRoom();
    void followPupil();
    void followGame();
    void hear(const sync::Live& word);
    void hold(bool held);
    void takeLesson(const room::SentLesson& lesson);
    void play(const room::Play& play);
    void leaveSeat();
    // With nobody signed in, it brings up that class's pictures.
    void callFor(const QString& classId);
    void reportSoon();
    void report();

    ShellModel& m_shell;
    Ticker& m_ticker;
    QPointer<sync::LiveLine> m_line;
    bool m_wasUp = false;
    bool m_reportDue = false;
    qint64 m_usedAt = 0;
    qint64 m_reportedAt = 0;

    QString m_pupil;
    // Since the pupil signed in.
    room::Report m_report;

    bool m_held = false;
    bool m_pausedIt = false;
    Alarm m_holdLease;

    room::Play m_play;
    // The key of the teacher's device that runs it.
    QString m_playedFrom;
    QString m_calledFor;
    SeatGame* m_seat = nullptr;
    QUrl m_seatView;
    Alarm m_playLease;
};

} // namespace numberyard
