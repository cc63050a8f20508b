#include "school/records_words.h"
#include "shell/shell_model.h"

#include <QCoreApplication>

// What the shell has to tell a teacher.
namespace numberyard {

QString ShellModel::notice() const {
    constexpr int faultsThatFit = 3;
    QStringList notes{m_policy.complaint(faultsThatFit),
                      m_storageGrave ? QString() : noticeOf(m_records.status()),
                      tellsOfStorage() ? m_storageNotice : QString()};
    if (!m_voiceless.isEmpty())
        notes << QCoreApplication::translate("Shell", "This device has no voice for %1, so nothing is read "
                                                      "aloud. Install one in the system's settings.")
                     .arg(languageName(m_voiceless));
    if (isTeacherOffered() && !m_pin.guards() && m_signIn.hasClasses())
        notes << QCoreApplication::translate("Shell", "This device has a class but no teacher's PIN, so the "
                                                      "teacher's area is not locked. Choose one now.");
    if (m_room.part() == room::RoomModel::Part::TeachersDevice && !m_room.isVisiting() && !isTeacherOffered())
        notes << QCoreApplication::translate("Shell",
                                             "This device has classes but no teacher's PIN, so it has "
                                             "no teacher's area. Set one in its policy.");
    notes.removeAll(QString());
    return notes.join(u'\n').trimmed();
}

bool ShellModel::noticeUnread() const {
    const auto isNew = [this](const Trouble& each) { return !m_troublesRead.contains(each.kind); };
    return (!m_storageGrave && std::ranges::any_of(m_records.status().troubles, isNew)) ||
           (!m_policy.complaint().isEmpty() && !m_policyRead) || (tellsOfStorage() && !m_storageRead) ||
           // The child who needs the voice could not read this.
           (m_teacher && !m_voiceless.isEmpty() && !m_voicelessRead);
}

void ShellModel::setStorageNotice(const QString& notice, bool grave) {
    if (std::exchange(m_storageNotice, notice) == notice)
        return;
    m_storageGrave = grave;
    m_storageRead = false;
    emit noticeChanged();
}

void ShellModel::noteVoiceLacking() {
    if (std::exchange(m_voiceless, m_preferences.language()) != m_preferences.language())
        emit noticeChanged();
}

void ShellModel::readNotice() {
    m_troublesRead.clear();
    for (const Trouble& each : m_records.status().troubles)
        m_troublesRead << each.kind;
    m_records.acknowledge();
    m_policyRead = true;
    m_storageRead |= tellsOfStorage();
    m_voicelessRead = m_teacher != nullptr;
    emit noticeChanged();
}

} // namespace numberyard
