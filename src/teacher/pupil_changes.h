#pragma once

#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// What can be done to the pupil whose page is open.
class PupilChanges : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    // Art names, in order. Empty unless their class has passwords.
    Q_PROPERTY(QStringList password READ password NOTIFY changed)

public:
    explicit PupilChanges(const TeacherContext& context);

    [[nodiscard]] QStringList password() const;

    Q_INVOKABLE void rename();
    Q_INVOKABLE void choosePicture();
    Q_INVOKABLE void renewPassword() { m_context.school().renewPassword(pupil().id); }
    Q_INVOKABLE void move();
    Q_INVOKABLE void erase() { m_context.askToErase(pupil()); }

signals:
    void changed();

private:
    [[nodiscard]] Pupil pupil() const { return m_context.school().pupil(m_context.navigation.pupil()); }

    const TeacherContext& m_context;
};

} // namespace numberyard::teacher
