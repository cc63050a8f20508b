#pragma once

#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// The class in hand, and what can be done to it as a whole.
class ClassModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    // Empty when there are no classes.
    Q_PROPERTY(QString name READ name NOTIFY changed)
    // False too for the leavers.
    Q_PROPERTY(bool real READ isReal NOTIFY changed)

public:
    explicit ClassModel(const TeacherContext& context);

    [[nodiscard]] QString name() const { return m_context.classroom.current().name; }
    [[nodiscard]] bool isReal() const { return !m_context.classId().isEmpty(); }

    Q_INVOKABLE void chooseClass();
    Q_INVOKABLE void addClass();
    // Asks whether to rename it, to switch its picture passwords, or to erase it.
    Q_INVOKABLE void change();
    Q_INVOKABLE void erase();

signals:
    void changed();

private:
    void rename();

    const TeacherContext& m_context;
};

} // namespace numberyard::teacher
