#pragma once

#include "learning/insight.h"
#include "school/enrolment.h"
#include "school/register.h"

#include <QObject>

#include <optional>

namespace numberyard {

class Store;

// What reports and worksheets are made from. `learners` is in the order of `pupils`.
struct ClassRecords {
    QString name;
    QList<Pupil> pupils;
    std::vector<Learner> learners;
};

// The classes and pupils, and every change that a teacher makes to them. They are read when first
// asked for, so that a large school does not slow the launch.
class School : public QObject {
    Q_OBJECT

public:
    using Match = std::pair<Pupil, Pupil>;

    explicit School(Store& store) : m_store(store) {}

    [[nodiscard]] const QList<SchoolClass>& classes() const { return book().classes; }
    // These three give one with an empty id if there is none.
    [[nodiscard]] SchoolClass classWithId(const QString& id) const;
    [[nodiscard]] SchoolClass classNamed(const QString& name) const;
    [[nodiscard]] Pupil pupil(const QString& id) const;
    // By name, and in the order that they were added.
    [[nodiscard]] QList<Pupil> pupilsOf(const QString& classId) const;
    [[nodiscard]] QList<Pupil> pupilsAsListed(const QString& classId) const;
    // Any thread may call it.
    [[nodiscard]] ClassRecords recordsOf(const QString& className, const QList<Pupil>& pupils) const;
    // Pupils of one name who were added on different devices, and may be one child.
    [[nodiscard]] QList<Match> matches() const;
    // Without the names that two children on one device share.
    [[nodiscard]] QList<Match> plainMatches() const;

    // Into the class of that name, which is made if need be. Returns how many were new.
    int enrol(const QString& className, const QList<Pupil>& list);
    // What enrol() would do.
    [[nodiscard]] Enrolment enrolmentOf(const QString& className, const QList<Pupil>& list) const;
    void renameClass(const QString& id, const QString& name);
    // With its pupils.
    void eraseClass(const QString& id);
    void setHidden(const QString& classId, const QString& offering, bool hidden);
    void setPace(const QString& classId, const QString& pace);
    void setLesson(const QString& classId, const QString& code);

    // Even if the class has someone of that name. Returns the id.
    QString addPupil(const QString& classId, const QString& given, const QString& family);
    void rename(const QString& pupil, const QString& given, const QString& family);
    void move(const QString& pupil, const QString& classId);
    void setPicture(const QString& pupil, const QString& picture);
    void setSupport(const QString& pupil, const QString& support, bool on);
    void erase(const QString& pupil);
    void reassign(const QString& round, const QString& pupil);
    // A child who was in two classes is left in `classId`, if that is one of them.
    void decide(const QList<Match>& matches, bool same, const QString& classId = {});

    // After a merge.
    void reload();

signals:
    void changed();

private:
    [[nodiscard]] const Register& book() const;
    void write(const QList<Edit>& edits);

    Store& m_store;
    mutable QList<Edit> m_edits;
    mutable std::optional<Register> m_book;
};

// "Year 3" becomes "Year 4", and "4 Oak" "5 Oak". A name with no number is left as it is.
QString nameNextYear(const QString& className);

} // namespace numberyard
