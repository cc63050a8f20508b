#pragma once

#include "games/race/model/choice_model.h"
#include "records/shelves.h"
#include "school/lesson.h"

namespace numberyard {
class SubjectRecords;
}

namespace numberyard::race {

// Values that it does not know are passed over.
Settings withLesson(Settings wanted, const LessonChoices& lesson);

// The set-up screen's choices, by their stored names. Each change is remembered at once.
class SetUpModel : public ChoiceModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The race makes it.")
    Q_PROPERTY(QString style READ style WRITE setStyle NOTIFY optionsChanged)
    Q_PROPERTY(QString players READ players WRITE setPlayers NOTIFY optionsChanged)
    Q_PROPERTY(QString display READ display WRITE setDisplay NOTIFY optionsChanged)
    Q_PROPERTY(bool questionClock READ questionClock WRITE setQuestionClock NOTIFY optionsChanged)
    Q_PROPERTY(bool chatter READ chatter WRITE setChatter NOTIFY optionsChanged)

public:
    SetUpModel(SubjectRecords& records, const DocumentKey& key, const SchoolClass& schoolClass);

    [[nodiscard]] QString style() const;
    [[nodiscard]] QString players() const;
    [[nodiscard]] QString display() const;
    [[nodiscard]] bool questionClock() const { return settings().questionClock; }
    [[nodiscard]] bool chatter() const { return settings().chatter; }

    Q_INVOKABLE [[nodiscard]] static QString nameOfStyle(const QString& style);

    void setStyle(const QString& name);
    void setPlayers(const QString& name);
    void setDisplay(const QString& name);
    void setQuestionClock(bool on);
    void setChatter(bool on);
    void takeLesson(const LessonChoices& lesson) { choose(withLesson(settings(), lesson)); }

signals:
    void optionsChanged();
};

} // namespace numberyard::race
