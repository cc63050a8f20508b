#pragma once

#include "games/soroban/model/profile.h"
#include "games/soroban/rules/lessons.h"
#include "games/soroban/rules/round.h"
#include "records/kept.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::soroban {

struct LessonCard {
    Q_GADGET
    QML_VALUE_TYPE(lessonCard)
    Q_PROPERTY(QString lessonId MEMBER lessonId CONSTANT)
    Q_PROPERTY(int number MEMBER number CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString chapter MEMBER chapter CONSTANT)
    // Its first task, for those who cannot read the title.
    Q_PROPERTY(QString sample MEMBER sample CONSTANT)
    Q_PROPERTY(QString medal MEMBER medal CONSTANT)

public:
    QString lessonId;
    int number = 0;
    QString title;
    QString chapter;
    QString sample;
    QString medal;
};

// The lessons, and how far this pupil has got with each.
class LessonsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(QList<numberyard::soroban::LessonCard> cards READ cards NOTIFY changed)
    Q_PROPERTY(numberyard::soroban::LessonCard next READ next NOTIFY changed)

public:
    explicit LessonsModel(Kept<Profile> profile) : m_profile(std::move(profile)) {}

    [[nodiscard]] QList<LessonCard> cards() const;
    [[nodiscard]] LessonCard next() const;

    // From where it was left. Empty if there is no such lesson.
    [[nodiscard]] std::optional<Round> open(const QString& id, Plan plan) const;
    // When a lesson's round ends, finished or not.
    void close(const Round& round);

signals:
    void changed();

private:
    [[nodiscard]] LessonRecord recordOf(const Lesson& lesson) const;
    [[nodiscard]] LessonCard cardOf(const Lesson& lesson) const;

    Kept<Profile> m_profile;
};

} // namespace numberyard::soroban
