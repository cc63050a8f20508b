#pragma once

#include "gamekit/lessons.h"
#include "school/classroom.h"

#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard {

// What Go starts: the teacher's lesson, or else the next trip of the pupil's journey.
class NextModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    // Empty when there is nothing.
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)
    // Of the teacher's lesson; empty for a trip.
    Q_PROPERTY(QString code MEMBER m_code NOTIFY changed)

public:
    NextModel(SubjectRecords& school, Classroom& classroom, std::span<const GameDescriptor> games)
        : m_school(school), m_classroom(classroom), m_games(games) {}

    // Null while the pupil's records are being read.
    void refresh(SubjectRecords* pupil);

    [[nodiscard]] bool isTeachers() const { return !m_code.isEmpty(); }
    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    Q_INVOKABLE void play() { emit wanted(m_lesson); }
    // Why the lesson cannot be played here; empty if it can.
    [[nodiscard]] QString obstacleTo(const QString& code) const;
    // Plays the lesson, or returns why not.
    Q_INVOKABLE QString enter(const QString& code);

signals:
    void changed();
    void wanted(const numberyard::Lesson& lesson);

private:
    void followJourney(SubjectRecords& pupil);

    SubjectRecords& m_school;
    Classroom& m_classroom;
    std::span<const GameDescriptor> m_games;
    Lesson m_lesson;
    QString m_text;
    QString m_code;
};

} // namespace numberyard
