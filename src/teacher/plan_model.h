#pragma once

#include "gamekit/lessons.h"
#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// A lesson being put together, and its code.
class PlanModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(QList<numberyard::Card> games READ games NOTIFY changed)
    Q_PROPERTY(QList<numberyard::Card> settings READ settings NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    // Why the class could not play it; empty if they could.
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)
    // This very lesson is on the home screen.
    Q_PROPERTY(bool set READ isSet NOTIFY changed)

public:
    explicit PlanModel(const TeacherContext& context);

    [[nodiscard]] QList<Card> games() const;
    [[nodiscard]] QList<Card> settings() const;
    [[nodiscard]] QString code() const { return codeOf(lesson(), m_context.games); }
    [[nodiscard]] QString obstacle() const;
    [[nodiscard]] bool isSet() const;

    // Starts from the lesson that is set, if there is one.
    Q_INVOKABLE void load();
    Q_INVOKABLE void chooseGame(const QString& id);
    Q_INVOKABLE void chooseSetting(const QString& key);
    // Sets it, or takes it away.
    Q_INVOKABLE void toggle();

signals:
    void changed();

private:
    // Those that have anything to choose from.
    [[nodiscard]] QList<LessonSetting> lessonSettings() const;
    // As chosen, with the first of each setting where the choice is gone or was never made.
    [[nodiscard]] Lesson lesson() const;
    // The one on the class's home screen.
    [[nodiscard]] std::optional<Lesson> lessonSet() const;

    const TeacherContext& m_context;
    Lesson m_lesson;
};

} // namespace numberyard::teacher
