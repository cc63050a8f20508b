#include "shell/shell_model.h"

// The way into the teacher's area, and out of it.
namespace numberyard {

bool ShellModel::isTeacherOffered() const {
    const bool pupils =
        m_room.part() == room::RoomModel::Part::PupilsDevice || (m_pin.wasPupils() && m_signIn.hasClasses());
    return !m_policy.pupilsOnly && !m_room.isVisiting() && (m_pin.guards() || !pupils);
}

void ShellModel::openTeacher(bool asCover) {
    if (m_teacher || m_policy.pupilsOnly)
        return;
    m_room.closeLive();
    m_awaited = {};
    m_map.setOpen(false);
    // The pupil may be renamed or erased in there, and their supports are not the teacher's.
    m_signIn.signIn();
    m_covering = asCover;
    m_pin.setCovering(asCover);
    m_teacher = m_makeTeacher(*this).release();
    m_teacher->setParent(this);
    emit teacherChanged();
}

void ShellModel::closeTeacher() {
    if (!m_teacher)
        return;
    QObject* closing = std::exchange(m_teacher, nullptr);
    // Or a child could finish choosing a cover PIN.
    m_pin.cancel();
    m_covering = false;
    m_pin.setCovering(false);
    if (m_signIn.hasClasses())
        m_classroom.choose(m_classroom.playing().id);
    // Or whoever comes next could finish joining as a teacher's device.
    m_room.stopJoining();
    if (m_room.part() != room::RoomModel::Part::PupilsDevice)
        m_surveyor.survey();
    refreshHome();
    if (m_signIn.hasClasses() && !m_room.live())
        m_signIn.pick();
    emit teacherChanged();
    closing->deleteLater();
}

} // namespace numberyard
