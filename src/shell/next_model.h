#pragma once

#include "gamekit/lessons.h"
#include "school/classroom.h"
#include "shell/assignments_model.h"

#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard {

// What Go starts: a code that was typed today, or else the pupil's first assignment that is not done, or else
// the class's lesson, or else the next trip of their journey.
class NextModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    // Empty when there is nothing.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool assigned READ isAssignment NOTIFY changed)
    // Of the teacher's lesson; empty for a trip.
    Q_PROPERTY(QString code MEMBER m_code NOTIFY changed)

public:
    NextModel(SubjectRecords& school, Classroom& classroom, AssignmentsModel& assignments,
              std::span<const GameDescriptor> games);

    // Null while the pupil's records are being read.
    void refresh(SubjectRecords* pupil);

    [[nodiscard]] bool isAssignment() const { return !assignment().key.isEmpty(); }
    [[nodiscard]] QString text() const { return isAssignment() ? assignment().text : m_text; }
    // What it is, unless it is an assignment.
    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    Q_INVOKABLE void play();
    // Why the lesson cannot be played here; empty if it can.
    [[nodiscard]] QString obstacleTo(const QString& code) const;
    // Plays the lesson, or returns why not.
    Q_INVOKABLE QString enter(const QString& code);

signals:
    void changed();
    void wanted(const numberyard::Lesson& lesson);

private:
    [[nodiscard]] Card assignment() const;
    void followJourney(SubjectRecords& pupil);

    SubjectRecords& m_school;
    Classroom& m_classroom;
    AssignmentsModel& m_assignments;
    std::span<const GameDescriptor> m_games;
    Lesson m_lesson;
    QString m_text;
    QString m_code;
    bool m_typed = false;
};

} // namespace numberyard
