#pragma once

#include "gamekit/descriptor.h"
#include "school/classroom.h"
#include "school/print/size.h"
#include "teacher/dialog_model.h"
#include "teacher/files_model.h"

#include <QCoreApplication>

#include <span>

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
    // What teachers have made for everyone, which the shell keeps read.
    SharedRecords shared = records().of({schoolSubject});

    [[nodiscard]] School& school() const { return classroom.school(); }
    [[nodiscard]] QString classId() const { return classroom.current().id; }
    [[nodiscard]] QList<Pupil> pupils() const { return school().pupilsOf(classId()); }
    [[nodiscard]] Records& records() const { return school().records(); }
    // The locale's, until the teacher chooses.
    [[nodiscard]] paper::Size paperSize() const;
    void setPaperSize(paper::Size size) const;

    // Asks where, reads those pupils' records, and then makes the file off the GUI thread.
    void save(const QString& title, const QString& stem, const QString& suffix, const QList<Pupil>& whom,
              const std::function<Steps<QByteArray>(const ClassRecords&)>& make) const;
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
QString savedText(const QString& path);
QList<Card> cardsOf(const QList<Choice>& choices, const QStringList& chosen);

} // namespace numberyard::teacher
