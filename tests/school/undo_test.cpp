#include "core/random.h"
#include "devices/tablet.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace numberyard;
using namespace numberyard::test;

namespace {

QString textOfPlan(const QList<Assignment>& assignments) {
    QString text;
    for (const Assignment& each : assignments)
        text += QString("[%1 %2 %3]").arg(each.id, each.lesson, each.group);
    return text;
}

// All that a teacher sees. With `only`, leavers who are not among those are left out.
QStringList visibleRegister(const Tablet& tablet, const std::optional<QSet<QString>>& only = {}) {
    QStringList lines;
    for (const SchoolClass& each : tablet.school.classes()) {
        QStringList parts{each.name,   each.hidden.join(','),        each.pace,
                          each.lesson, textOfPlan(each.assignments), QString::number(each.hasPasswords)};
        for (const Group& group : each.groups)
            parts << group.name;
        if (!each.id.isEmpty())
            lines << parts.join('|');
        for (const Pupil& pupil : tablet.school.pupilsOf(each.id)) {
            parts = {each.name,
                     pupil.id,
                     pupil.fullName(),
                     pupil.picture,
                     pupil.schoolId,
                     pupil.groups.join(','),
                     textOfPlan(pupil.assignments),
                     QString::number(pupil.supports.calm),
                     each.id.isEmpty() ? QString() : pupil.shortName};
            for (const int place : pupil.password)
                parts << QString::number(place);
            if (!only || !each.id.isEmpty() || only->contains(pupil.id))
                lines << parts.join('|');
        }
    }
    return lines;
}

// Makes any change but an erasure. Its few names and ids make namesakes, joins and clashes common.
class FickleTeacher {
public:
    FickleTeacher(Tablet& tablet, std::uint64_t seed)
        : m_tablet(tablet), m_school(tablet.school), m_random(seed) {}

    void import() {
        QList<Listed> list;
        const QStringList classes{className(), className()};
        for (int rows = m_random.between(1, 6); rows > 0; --rows) {
            const QString id = m_random.chance(0.5) ? QString::number(m_random.between(1, 3)) : QString();
            list << Listed{listed(given(), "Ash", id), any(classes)};
        }
        const Enrolment enrolment = m_school.enrolmentOf(list);
        m_school.enrol(enrolment, enrolment.leavers(static_cast<Enrolment::Leaving>(m_random.between(0, 2))));
    }

    // Returns which kind it was.
    int change() {
        const Pupil pupil = any(m_tablet.pupils());
        const SchoolClass home = any(m_school.taughtClasses());
        const QString group = any(home.groups).id;
        const QString word = given();
        const bool on = m_random.chance(0.7);
        const QString assignment = any(home.assignments + pupil.assignments).id;
        const QList<std::function<void()>> changes{
            [&] { import(); },
            [&] { m_school.enrol(className(), {}); },
            [&] { m_school.addPupil(home.id, word, "Ash"); },
            [&] { m_school.renameClass(home.id, className()); },
            [&] { m_school.setHidden(home.id, word, on); },
            [&] { m_school.setPace(home.id, word); },
            [&] { m_school.setLesson(home.id, word); },
            [&] { m_school.setPasswords(home.id, on); },
            [&] { m_school.setAssignment(home.id, {.id = {}, .lesson = word, .group = on ? group : ""}); },
            [&] { m_school.setAssignment(home.id, {.id = assignment, .lesson = word, .pupil = pupil.id}); },
            [&] { m_school.removeAssignment(home.id, assignment); },
            [&] { m_school.addGroup(home.id, word, {pupil.id}); },
            [&] { m_school.renameGroup(home.id, group, word); },
            [&] { m_school.removeGroup(home.id, group); },
            [&] { m_school.setInGroup(any(m_school.pupilsOf(home.id)).id, group, on); },
            [&] { m_school.rename(pupil.id, word, "Ash"); },
            [&] { m_school.move(pupil.id, home.id); },
            [&] { m_school.setPicture(pupil.id, any(pupilPictures().first(4))); },
            [&] { m_school.setSupport(pupil.id, "calm", on); },
            [&] { m_school.renewPassword(pupil.id); },
            [&] { m_school.leave(pupil.id); },
            [&] { m_school.decide({any(m_school.matches())}, on, home.id); },
            [&] { m_school.separate(pupil.ids.mid(pupil.ids.size() / 2)); },
            [&] { beginYear(); }};
        const int kind = m_random.between(0, static_cast<int>(changes.size()) - 1);
        changes[kind]();
        return kind;
    }

private:
    template <typename Item>
    Item any(const QList<Item>& items) {
        return items.isEmpty() ? Item{} : items[m_random.between(0, static_cast<int>(items.size()) - 1)];
    }

    QString given() { return m_random.anyOf({"Ada", "Bo", "Cy", "Di", "Ed"}); }
    QString className() { return m_random.anyOf({"3 Oak", "4 Oak", "5 Oak", "Robins"}); }

    void beginYear() {
        NewYear year = NewYear::proposedFor(m_school.classes());
        for (NewYear::Class& each : year.classes) {
            if (!m_random.chance(0.3))
                continue;
            each.fate = static_cast<NewYear::Fate>(m_random.between(0, 2));
            each.nextName = className();
        }
        m_school.beginYear(year);
    }

    Tablet& m_tablet;
    School& m_school;
    Random m_random;
};

} // namespace

class UndoTest : public Suite {
    Q_OBJECT

    // Each reading is later than the last on any device, so the order of events does not depend on the
    // machine.
    static Tablet::Setup ticking() {
        static Time now = systemClock();
        return {.clock = [] { return now += 1000; }};
    }

    static void exchange(Tablet& one, Tablet& other) {
        one.takeFrom(other);
        other.takeFrom(one);
    }

    static QSet<QString> pupilIdsOf(const Tablet& tablet) {
        QSet<QString> ids;
        for (const Pupil& pupil : tablet.pupils())
            ids.unite({pupil.ids.cbegin(), pupil.ids.cend()});
        return ids;
    }

    static int seeds() { return std::max(40, qEnvironmentVariableIntValue("NUMBERYARD_UNDO_SEEDS")); }

    static QString linesOnlyIn(const QStringList& lines, const QStringList& others) {
        QString text;
        for (const QString& line : lines)
            text += others.contains(line) ? QString() : '\n' + line;
        return text;
    }

    static void changeAndUndo(int seed, QSet<int>& kindsUndone) {
        Tablet board(ticking());
        Tablet other(ticking());
        FickleTeacher teacher(board, seed);
        teacher.import();
        FickleTeacher(other, seed + 100000).import();
        exchange(board, other);
        QList<std::pair<QStringList, QSet<QString>>> states;
        QString kinds = QString("seed %1:").arg(seed);
        for (int step = 0; step < 30; ++step) {
            const std::pair state(visibleRegister(board), pupilIdsOf(board));
            int kind = 0;
            const QString name = QString::number(step);
            board.school.together(name, [&] { kind = teacher.change(); });
            if (board.school.lastChange() != name) {
                QCOMPARE(visibleRegister(board), state.first);
                continue;
            }
            states << state;
            kindsUndone << kind;
            kinds += ' ' + QString::number(kind);
        }
        for (; !states.isEmpty(); states.removeLast()) {
            board.school.undo();
            const QStringList now = visibleRegister(board, states.last().second);
            QVERIFY2(now == states.last().first,
                     qPrintable(QString("%1, back to %2:%3")
                                    .arg(kinds)
                                    .arg(states.size() - 1)
                                    .arg(linesOnlyIn(now, states.last().first) + "\nand not" +
                                         linesOnlyIn(states.last().first, now))));
        }
        exchange(board, other);
        QCOMPARE(visibleRegister(other), visibleRegister(board));
    }

private slots:
    void anyChangesAndAsManyUndosLeaveTheRegisterAsItWas() {
        QSet<int> kindsUndone;
        for (int seed = 1; seed <= seeds(); ++seed)
            changeAndUndo(seed, kindsUndone);
        QCOMPARE(kindsUndone.size(), 24);
    }

    void devicesThatChangeAndUndoApartAgreeAfterMerging() {
        for (int seed = 1; seed <= seeds(); ++seed) {
            Tablet board(ticking());
            Tablet other(ticking());
            std::array teachers{FickleTeacher(board, seed), FickleTeacher(other, seed + 100000)};
            Random random(seed);
            for (FickleTeacher& teacher : teachers)
                teacher.import();
            for (int step = 1; step <= 40; ++step) {
                const int who = random.between(0, 1);
                if (random.chance(0.25))
                    (who == 0 ? board : other).school.undo();
                else
                    teachers.at(who).change();
                if (step % 10 != 0)
                    continue;
                exchange(board, other);
                QCOMPARE(visibleRegister(other), visibleRegister(board));
                for (const SchoolClass& each : board.school.taughtClasses()) {
                    const QList<Pupil> pupils = board.school.pupilsOf(each.id);
                    for (const Pupil& pupil : pupils) {
                        QCOMPARE(std::ranges::count(pupils, pupil.picture, &Pupil::picture), 1);
                        QCOMPARE(std::ranges::count(pupils, pupil.shortName, &Pupil::shortName), 1);
                        QCOMPARE(std::ranges::count(pupils, pupil.password, &Pupil::password),
                                 each.hasPasswords ? 1 : pupils.size());
                    }
                }
            }
        }
    }

    void aChangeIsNamedAndAnnouncedOnce() {
        Tablet board;
        QCOMPARE(board.school.lastChange(), "");
        board.school.enrol("Oak", {});
        QCOMPARE(board.school.lastChange(), "Add Oak");
        const QString ada = board.school.addPupil(board.school.classNamed("Oak").id, "Ada", "Lovelace");
        QStringList heard;
        connect(&board.school, &School::changed, &board.school, [&] { heard << board.school.lastChange(); });
        board.school.rename(ada, "Ada", "King");
        board.school.together("Both", [&] {
            board.school.setSupport(ada, "calm", true);
            board.school.leave(ada);
        });
        for (int time = 0; time < 5; ++time)
            board.school.undo();
        QCOMPARE(heard, QStringList({"Rename Ada Lovelace", "Both", "Rename Ada Lovelace", "Add Ada Lovelace",
                                     "Add Oak", ""}));
        QCOMPARE(board.roll(), "Leavers: Ada Lovelace");
    }

    void anUndoneImportErasesNothingAndCanBeMadeAgain() {
        Tablet board;
        const QList list{listed("Ada", "Ash"), listed("Bo", "Birch", "17"), listed("Sam"), listed("Sam")};
        board.school.enrol("Oak", list);
        const QString roll = board.roll();
        board.play(board.pupil("Ada").id, 7, 3);
        board.school.undo();
        QCOMPARE(board.roll(), "Leavers: Ada Ash, Bo Birch, Sam, Sam");
        board.school.enrol("Oak", list);
        QCOMPARE(board.roll(), roll);
        QCOMPARE(board.answers(board.pupil("Ada").id), 3);
    }

    void whatAnotherDeviceHasChangedSinceIsLeftAlone() {
        Tablet board(ticking());
        Tablet other(ticking());
        board.school.enrol("Elm", {});
        board.school.enrol("Oak", {listed("Ada", "Ash"), listed("Bo", "Birch"), listed("Cy", "Cedar")});
        board.school.together("Both", [&] {
            board.school.rename(board.pupil("Ada").id, "Addy", "Ash");
            board.school.rename(board.pupil("Bo").id, "Bob", "Birch");
        });
        other.takeFrom(board);
        other.school.rename(other.pupil("Addy").id, "Adele", "Ash");
        other.school.move(other.pupil("Cy").id, other.school.classNamed("Elm").id);
        other.school.addPupil(other.pupil("Bob").classId, "Di", "");
        board.takeFrom(other);
        board.school.undo();
        QCOMPARE(board.roll(), "Elm: Cy Cedar; Oak: Adele Ash, Bo Birch, Di");
        board.school.undo();
        QCOMPARE(board.roll(), "Elm: Cy Cedar; Oak: Di; Leavers: Adele Ash, Bo Birch");
    }

    void anUndoneNameJoinsNobody() {
        Tablet board;
        board.school.enrol("Oak", {listed("Ada", "Ash")});
        board.school.enrol("Oak", {listed("Bo", "Birch")});
        board.school.rename(board.pupil("Bo").id, "Ada", "Ash");
        board.school.undo();
        QCOMPARE(board.roll(), "Oak: Ada Ash, Bo Birch");
        QVERIFY(board.school.matches().isEmpty());
    }

    void aRoundGoesBack() {
        Tablet board;
        board.school.enrol("Oak", {listed("Ada", "Ash"), listed("Bo", "Birch")});
        const QString ada = board.pupil("Ada").id;
        const QString bo = board.pupil("Bo").id;
        const QString round = board.play(ada, 6, 5);
        board.school.reassign(round, ada, bo);
        board.settle();
        board.school.reassign(round, bo, guestPupil);
        // Before the disk has it.
        board.school.undo();
        board.settle();
        QVERIFY(board.answers(bo) == 5 && board.answers(guestPupil) == 0);
        board.school.undo();
        board.settle();
        QVERIFY(board.answers(ada) == 5 && board.answers(bo) == 0);
    }

    void anErasureTakesTheChildOutOfTheStack_data() {
        QTest::addColumn<bool>("here");
        QTest::newRow("here") << true;
        QTest::newRow("elsewhere") << false;
    }

    void anErasureTakesTheChildOutOfTheStack() {
        const QFETCH(bool, here);
        Tablet board;
        Tablet other;
        board.school.enrol("Oak", {listed("Ada", "Ashgrove"), listed("Bo", "Birch")});
        const QString ada = board.pupil("Ada").id;
        board.school.rename(ada, "Ada", "Aldergrove");
        board.school.rename(board.pupil("Bo").id, "Bob", "Birch");
        board.school.setSupport(ada, "calm", true);
        other.takeFrom(board);
        const QSignalSpy spy(&board.school, &School::changed);
        (here ? board : other).school.erase(ada);
        board.takeFrom(other);
        QVERIFY(!spy.isEmpty());
        QStringList names;
        for (; !board.school.lastChange().isEmpty(); board.school.undo())
            names << board.school.lastChange();
        QCOMPARE(names, QStringList({"Rename Bo Birch", "Import a list"}));
        board.settle();
        QCOMPARE(board.roll(), "Leavers: Bo Birch");
        QCOMPARE(filesHolding(board.folder, "grove"), QStringList());
    }
};

NUMBERYARD_SUITE(UndoTest)
#include "undo_test.moc"
