#pragma once

#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// The class in hand, and its pupils.
class ClassModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    // Empty when there are no classes.
    Q_PROPERTY(QString name READ name NOTIFY changed)
    // False too for the pupils whose class was erased on another device.
    Q_PROPERTY(bool real READ isReal NOTIFY changed)
    // And last the guest, if any round may have been theirs.
    Q_PROPERTY(QList<numberyard::Card> pupils READ pupils NOTIFY changed)

public:
    explicit ClassModel(const TeacherContext& context);

    [[nodiscard]] QString name() const { return m_context.classroom.current().name; }
    [[nodiscard]] bool isReal() const { return !m_context.classId().isEmpty(); }
    [[nodiscard]] QList<Card> pupils() const;

    Q_INVOKABLE void chooseClass();
    Q_INVOKABLE void addClass();
    Q_INVOKABLE void rename();
    Q_INVOKABLE void moveUp();
    Q_INVOKABLE void erase();
    // One after another, until the dialog is closed.
    Q_INVOKABLE void addPupil();

signals:
    void changed();

private:
    void askNewName(const QString& title, const QString& name);

    const TeacherContext& m_context;
    SharedRecords m_guests;
};

} // namespace numberyard::teacher
