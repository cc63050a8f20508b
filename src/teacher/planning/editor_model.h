#pragma once

#include "room/room_model.h"
#include "teacher/figures/class_watch.h"
#include "teacher/page_model.h"

namespace numberyard::teacher {

// A lesson being put together. It can go into the plan, onto the home screen, to the room, or out as a code.
class EditorModel : public PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(bool open MEMBER m_open NOTIFY openChanged)
    // It is in the plan already.
    Q_PROPERTY(bool planned READ isPlanned NOTIFY changed)
    // There is a class, and the lesson records answers.
    Q_PROPERTY(bool assignable READ isAssignable NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    // Why the class could not play it; empty if they could.
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)
    // This very lesson is on the home screen.
    Q_PROPERTY(bool set READ isSet NOTIFY changed)

public:
    EditorModel(const TeacherContext& context, const ClassWatch& watch, room::RoomModel& room);

    [[nodiscard]] bool isOpen() const { return m_open; }
    [[nodiscard]] bool isPlanned() const { return !m_originals.isEmpty(); }
    [[nodiscard]] bool isAssignable() const;
    [[nodiscard]] QString code() const;
    [[nodiscard]] QString obstacle() const;
    [[nodiscard]] bool isSet() const;

    // A new one, on those days. It starts from the lesson on the home screen, or else from the station that
    // most of the class have lately played.
    void begin(const QList<int>& days);
    // They differ only in the pupil whom each is for.
    void edit(const QList<Assignment>& originals);

    Q_INVOKABLE void save();
    // Puts it on the home screen, or takes it away.
    Q_INVOKABLE void toggle();
    Q_INVOKABLE void send();
    bool back() override;

signals:
    void openChanged();

protected:
    void fill() override;
    void open(const QString& row, const QString& column) override;

private:
    void start(const QString& code);
    void takeGame(const QString& id);
    void chooseGame();
    void chooseSetting(const QString& key);
    void dropPaperTarget();
    void chooseAudience();
    void choosePupils();
    void chooseDays();
    void chooseTarget();
    // As chosen, with the first of each setting where the choice is gone or was never made.
    [[nodiscard]] Lesson lesson() const;

    const ClassWatch& m_watch;
    room::RoomModel& m_room;
    bool m_open = false;
    Lesson m_lesson;
    // The settings that still have what a new lesson starts with.
    QSet<QString> m_unchosen;
    // Its days, target and group.
    Assignment m_draft;
    // If there are any, it is for these alone.
    QStringList m_pupils;
    QList<Assignment> m_originals;
};

} // namespace numberyard::teacher
