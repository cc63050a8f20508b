#pragma once

#include "gamekit/descriptor.h"
#include "school/classroom.h"
#include "school/print/size.h"
#include "teacher/dialog_model.h"
#include "teacher/files_model.h"
#include "teacher/navigation.h"

#include <QCoreApplication>

#include <span>

namespace numberyard::room {
class RoomModel;
}

namespace numberyard::teacher {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Teacher)
};

// What every page of the teacher's area works with.
struct TeacherContext {
    // For files other than the records.
    Executor& executor;
    Classroom& classroom;
    std::span<const GameDescriptor> games;
    DialogModel& dialog;
    FilesModel& files;
    Navigation& navigation;
    const room::RoomModel& room;
    // What teachers have made for everyone, which the shell keeps read.
    SharedRecords shared = records().of({schoolSubject});

    [[nodiscard]] School& school() const { return classroom.school(); }
    [[nodiscard]] QString classId() const { return classroom.current().id; }
    [[nodiscard]] QList<Pupil> pupils() const { return school().pupilsOf(classId()); }
    [[nodiscard]] Records& records() const { return school().records(); }
    [[nodiscard]] int today() const { return records().schoolDay(); }
    // The whole school's. It is the country's until a teacher chooses.
    [[nodiscard]] Curriculum curriculum() const;
    void setCurriculum(Curriculum curriculum) const;
    // The locale's, until the teacher chooses.
    [[nodiscard]] paper::Size paperSize() const;
    void setPaperSize(paper::Size size) const;

    // Asks where, reads those pupils' records, and then makes the file off the GUI thread.
    void save(const QString& title, const QString& stem, const QString& suffix, const QList<Pupil>& whom,
              const std::function<Steps<QByteArray>(const ClassRecords&)>& make) const;
    // The same, for a file that needs no reading.
    void write(const QString& title, const QString& stem, const QString& suffix,
               const std::function<Steps<QByteArray>()>& make) const;
    // The last part of both, once the teacher has said where.
    void store(const QString& title, const QString& path,
               const std::function<Steps<QByteArray>()>& make) const;
    // As FilesModel's, and it tells a server's audit log. It refuses until every answer of `whom` has come.
    void askToSave(const QString& title, const QString& stem, const QString& suffix, const QList<Pupil>& whom,
                   const FilesModel::Picked& picked) const;
    // Whenever more play may have come from the hub, and has been read.
    void whenFetched(QObject* asker, const std::function<void()>& then) const;
    // For what reaches beyond a teacher's own classes. If it may not be done here, it says so.
    [[nodiscard]] bool mayChangeTheSchool(const QString& title) const;
    // As it is filtered and sorted. Each row begins with whom it is about, and the dates.
    void exportTable(const QString& title, const QString& about, Dates dates, const TableModel& table) const;
    void exportAnswers(const QString& stem, const QList<Pupil>& whom) const;
    // The pupil or the class that the page is about. With none, it may be about anyone.
    [[nodiscard]] QStringList subjectsShown() const;
    // Asks what to look for in a table.
    void askFilter(TableModel& table) const;
    // Says why the records could not be read.
    void tellUnread(const QString& title) const;
    // The given name, and then the family name, which may be left empty.
    void askName(const Pupil& pupil, const std::function<void(const QString&, const QString&)>& named) const;
    void askToErase(const Pupil& pupil) const;
    // Refuses the name of any class but the one whose id is `own`; with no `own`, of none.
    void askClassName(const QString& title, const QString& name, const std::optional<QString>& own,
                      DialogModel::Answer named) const;
};

Card guestCard();
// With their picture and their whole name.
Cell nameCell(const Pupil& pupil);
// Under a heading for each line, if their keys end in the keys of topics.
QList<DialogModel::Section> byLine(const QList<Card>& cards);
QString savedText(const QString& path);
QList<Card> cardsOf(const QList<Choice>& choices, const QStringList& chosen);

} // namespace numberyard::teacher
