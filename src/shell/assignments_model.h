#pragma once

#include "gamekit/lessons.h"
#include "school/school.h"

#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard {

// Today's assignments for whoever is signed in, and how far along each is. One that is hidden from the class,
// or whose lesson is not on this device, is left out.
class AssignmentsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    // In the order that Go offers them. Those that are done are on.
    Q_PROPERTY(QList<numberyard::Card> cards READ cards NOTIFY changed)
    // The one that the game is open for. Its key is empty if there is none.
    Q_PROPERTY(numberyard::Card inPlay READ inPlay NOTIFY changed)

public:
    // `shared` is the school's own records.
    AssignmentsModel(const School& school, SubjectRecords& shared, std::span<const GameDescriptor> games);

    void follow(const Pupil& pupil, SharedRecords records);
    // Reads them again, for the day that it now is.
    void refresh();

    [[nodiscard]] QList<Card> cards() const;
    [[nodiscard]] Card inPlay() const;
    // The first that is not done. Its key is empty if there is none.
    [[nodiscard]] Card firstToDo() const;

    Q_INVOKABLE void start(const QString& id);
    // A game has opened for it, or with no id has closed.
    void setInPlay(const QString& id);

signals:
    void changed();
    void wanted(const numberyard::Lesson& lesson, const numberyard::Assigned& assigned);
    // The answer that was just given has reached the target.
    void finished();

private:
    struct Due {
        Assignment assignment;
        Lesson lesson;
        Card card = {};
    };

    // A lesson that records no answers is done for the day once it has been opened.
    struct Visits {
        static constexpr int formatVersion = 1;

        int day = 0;
        std::vector<std::string> ids = {};

        static void fields(auto& self, auto&& field) {
            field("day", self.day);
            field("ids", self.ids);
        }
    };

    [[nodiscard]] std::optional<Lesson> playable(const QString& code, const SchoolClass& schoolClass) const;
    [[nodiscard]] bool recordsAnswers(const Lesson& lesson) const;
    [[nodiscard]] Visits visits() const;
    void measure();
    void noteAnswer(const QString& subject);

    const School& m_school;
    SubjectRecords& m_shared;
    std::span<const GameDescriptor> m_games;
    Pupil m_pupil;
    SharedRecords m_records;
    QList<Due> m_due;
    QString m_inPlay;
};

} // namespace numberyard
