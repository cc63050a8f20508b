#pragma once

#include "learning/insight.h"
#include "records/records.h"
#include "school/enrolment.h"
#include "school/matches.h"
#include "school/new_year.h"
#include "school/words/curriculum.h"

#include <optional>

namespace numberyard {

class UndoStack;

// What reports and worksheets are made from. `learners` is in the order of `pupils`.
struct ClassRecords {
    QString name;
    QList<Pupil> pupils;
    std::vector<Learner> learners;
    Curriculum curriculum = Curriculum::Both;
};

struct Merged {
    Transfer transfer;
    int newPupils = 0;
};

// The classes and pupils, and every change that a teacher makes to them. A pupil or a class may be named by
// any of its ids.
class School : public QObject {
    Q_OBJECT

public:
    explicit School(Records& records);
    ~School() override;

    [[nodiscard]] Records& records() const { return m_records; }
    // If there are leavers, they are in a last class with an empty id.
    [[nodiscard]] const QList<SchoolClass>& classes() const { return book().classes; }
    // Without the leavers', so for whatever children see.
    [[nodiscard]] QList<SchoolClass> taughtClasses() const;
    // These three give one with an empty id if there is none.
    [[nodiscard]] SchoolClass classWithId(const QString& id) const;
    [[nodiscard]] SchoolClass classNamed(const QString& name) const;
    [[nodiscard]] Pupil pupil(const QString& id) const { return book().pupil(id); }
    // By name, and in the order that they were added.
    [[nodiscard]] QList<Pupil> pupilsOf(const QString& classId) const;
    [[nodiscard]] QList<Pupil> pupilsAsListed(const QString& classId) const;
    // The id of the class that a pupil is in, or has left.
    [[nodiscard]] QString lastClassOf(const QString& id) const { return book().identity(id).lastClass(); }
    // It gives nothing if the records could not be read.
    void readRecords(const QString& className, const QList<Pupil>& pupils, QObject* asker,
                     const std::function<void(const std::optional<ClassRecords>&)>& done) const;

    [[nodiscard]] QList<PupilMatch> matches() const { return matchesIn(book()); }
    // Those whom an erasure on another device may have meant, though it did not reach them.
    [[nodiscard]] QList<Pupil> perhapsErased() const;

    // Into the class of that name, which is made if need be. Nothing changes until enrol() is given it.
    [[nodiscard]] Enrolment enrolmentOf(const QString& className, const QList<Pupil>& list) const;
    [[nodiscard]] Enrolment enrolmentOf(const QList<Listed>& list) const;
    // Returns how many of those that it adds are offered as matches.
    int enrol(const Enrolment& enrolment, const QList<Enrolment::Leaver>& leavers = {});
    // Both at once. Returns how many were new.
    int enrol(const QString& className, const QList<Pupil>& list);
    void renameClass(const QString& id, const QString& name);
    // It changes nothing and returns false if two classes would have one name, or one would have none.
    bool beginYear(const NewYear& proposal);
    // With its pupils. The leavers' class takes with it the classes that are no longer taught.
    void eraseClass(const QString& id);
    void setHidden(const QString& classId, const QString& offering, bool hidden);
    void setPace(const QString& classId, const QString& pace);
    void setLesson(const QString& classId, const QString& code);
    // Switching them on gives one to each pupil who has none.
    void setPasswords(const QString& classId, bool on);
    // It replaces the assignment with that id, whomever that was for. One with no id gets one, which is
    // returned.
    QString setAssignment(const QString& classId, Assignment assignment);
    void removeAssignment(const QString& classId, const QString& id);
    // Returns the id.
    QString addGroup(const QString& classId, const QString& name, const QStringList& pupils = {});
    void renameGroup(const QString& classId, const QString& id, const QString& name);
    // With its assignments.
    void removeGroup(const QString& classId, const QString& id);
    void setInGroup(const QString& pupilId, const QString& groupId, bool in);

    // Even if the class has someone of that name. Returns the id.
    QString addPupil(const QString& classId, const QString& given, const QString& family);
    void rename(const QString& id, const QString& given, const QString& family);
    void move(const QString& id, const QString& classId);
    // A classmate who has that picture gets theirs.
    void setPicture(const QString& id, const QString& picture);
    void setSupport(const QString& id, const QString& support, bool on);
    void renewPassword(const QString& id);
    // Each gets a new homework card, in place of any that they had. Returns the codes, which are kept
    // nowhere.
    QStringList issueCards(const QList<Pupil>& pupils, const QString& hub);
    void withdrawCard(const QString& id);
    // They keep their records, among the pupils of no class. move() brings them back.
    void leave(const QString& id);
    void erase(const QString& id);
    // Of those in perhapsErased().
    void keep(const QString& id);
    // Either pupil may be the guest.
    void reassign(const QString& round, const QString& from, const QString& to);
    // A child who was in two classes is left in `classId`, if that is one of them.
    void decide(const QList<PupilMatch>& matches, bool same, const QString& classId = {});
    // Makes another child of these enrolments of one pupil. The two are offered as a match again.
    void separate(QStringList part);

    // All that `changes` does is undone in one step, which is called `name`.
    void together(const QString& name, const std::function<void()>& changes);
    // For a change that is no part of the register, and has just been made.
    void noteChange(const QString& name, const std::function<void()>& takeBack);
    // What undo() would take back, in a few words. Empty if there is nothing.
    [[nodiscard]] QString lastChange() const;
    // It never erases, and leaves alone whatever has been changed again since.
    void undo();

    // Undoing it takes back what it did to the classes, as with a list. No answer is removed.
    void merge(const QStringList& paths, QObject* asker, const std::function<void(const Merged&)>& done);

    // As Records::take(), for events that may change the register.
    void take(const std::function<void(Journal&)>& work, QObject* asker, const Records::Transferred& done);

signals:
    void changed();

private:
    friend class UndoStack;

    [[nodiscard]] const Register& book() const;
    // Every change that can be undone goes through here.
    void change(const QString& name, const QList<Draft>& drafts);
    void eraseAll(const QStringList& subjects);
    // However much `work` writes, changed() is emitted once, at the end.
    void quietly(const std::function<void()>& work);
    Transfer askAboutThoseLeft(const Register& before, Transfer transfer);
    [[nodiscard]] QStringList idsOf(const QString& pupilOrGuest) const;
    [[nodiscard]] QList<Draft> movesOf(const QStringList& ids, const QString& classId) const;
    // For two of different classes who are being joined.
    [[nodiscard]] QList<Draft> settlingOf(const Pupil& one, const Pupil& other,
                                          const SchoolClass& inHand) const;

    Records& m_records;
    QString m_importer;
    // It is worked out when first asked for, so that a large school does not slow the launch.
    mutable std::optional<Register> m_book;
    std::unique_ptr<UndoStack> m_undo;
    bool m_quiet = false;
};

} // namespace numberyard
