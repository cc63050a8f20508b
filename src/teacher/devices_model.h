#pragma once

#include "room/room_model.h"
#include "teacher/page_model.h"

namespace numberyard::teacher {

// The room's page: opening it, admitting devices, and looking after them.
class DevicesModel : public PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(numberyard::room::RoomModel* room READ room CONSTANT)
    // What a device that cannot find the room is given. Empty if this machine is on no network.
    Q_PROPERTY(QString address READ address NOTIFY roomChanged)
    Q_PROPERTY(QString link READ link NOTIFY roomChanged)
    Q_PROPERTY(int deviceCount READ deviceCount NOTIFY roomChanged)
    // New devices may knock only while this is on the screen.
    Q_PROPERTY(bool admitting READ isAdmitting WRITE setAdmitting NOTIFY roomChanged)
    // Each one's picture is the names of four, with spaces between. It is on once it has been admitted.
    Q_PROPERTY(QList<numberyard::Card> knocks READ knocks NOTIFY roomChanged)
    // How many Admit all would let in. A teacher's device is never among them.
    Q_PROPERTY(int waiting READ waiting NOTIFY roomChanged)
    // Those admitted from now on get only the class in hand.
    Q_PROPERTY(bool oneClass MEMBER m_oneClass NOTIFY roomChanged)

public:
    DevicesModel(const TeacherContext& context, room::RoomModel& room);
    ~DevicesModel() override;

    [[nodiscard]] room::RoomModel* room() const { return &m_room; }
    [[nodiscard]] QString address() const;
    [[nodiscard]] QString link() const { return m_room.link(); }
    [[nodiscard]] int deviceCount() const { return static_cast<int>(devices().size()); }
    [[nodiscard]] bool isAdmitting() const { return m_admitting && m_room.hub(); }
    [[nodiscard]] QList<Card> knocks() const;
    [[nodiscard]] int waiting() const { return static_cast<int>(waitingPupils().size()); }

    void setAdmitting(bool admitting);
    Q_INVOKABLE void answerKnock(const QString& key);
    Q_INVOKABLE void admitAll();
    Q_INVOKABLE void invite();
    Q_INVOKABLE void explainReach();
    Q_INVOKABLE void leave();

signals:
    // Whether or not the page is in front.
    void roomChanged();

protected:
    void fill() override;
    void open(const QString& row, const QString& column) override;

private:
    [[nodiscard]] QList<sync::Hub::Device> devices() const;
    [[nodiscard]] QStringList waitingPupils() const;
    [[nodiscard]] QStringList classesToGrant() const;
    [[nodiscard]] QString classesText(const sync::Grant& grant) const;
    void askToRemove(const sync::Hub::Device& device);
    void saveInvitation(const QString& path);

    room::RoomModel& m_room;
    bool m_admitting = false;
    bool m_oneClass = false;
    // Thirty devices that call together are shown once.
    bool m_changeDue = false;
};

} // namespace numberyard::teacher
