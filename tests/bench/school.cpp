#include "bench/school.h"

#include "bench/timing.h"
#include "learning/insight.h"
#include "session/snapshot.h"
#include "storage/connection.h"
#include "support/files.h"
#include "support/rig.h"
#include "support/tablet.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace numberyard::test {
namespace {

constexpr int classSize = 32;
constexpr int answersEach = 2000;
constexpr int roundLength = 20;

// Round by round and pupil by pupil, so that each pupil's rows lie scattered as they would.
void fill(const QString& folder, int pupils) {
    QStringList ids;
    {
        Store store(folder);
        School school(store);
        for (int first = 0; first < pupils; first += classSize) {
            QList<Pupil> list;
            for (int number = first; number < std::min(pupils, first + classSize); ++number)
                list << Pupil{"", QStringLiteral("Pupil %1").arg(number)};
            const QString name = QStringLiteral("Class %1").arg(first / classSize);
            school.enrol(name, list);
            for (const Pupil& pupil : school.pupilsOf(school.classNamed(name).id))
                ids << pupil.id;
        }
    }
    // Straight into the tables, which takes seconds where playing would take minutes.
    Connection records(recordsIn(folder), Connection::Access::ReadWrite);
    records.transaction([&] {
        records.run("CREATE TEMP TABLE children (id)");
        records.run("CREATE TEMP TABLE facts (skill, item, answer)");
        for (const QString& id : std::as_const(ids))
            records.run("INSERT INTO children VALUES (?)", {id});
        const std::vector<Fact> facts = allFacts();
        for (const Fact& fact : facts)
            records.run("INSERT INTO facts VALUES (?, ?, ?)",
                        {snapshot::textOf(fact.skill), QString::fromStdString(fact.id()), fact.answer()});
        records.run("WITH RECURSIVE turns(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM turns WHERE n + 1 < ?) "
                    "INSERT INTO answers SELECT printf('0123456789abcdef-%07x', n), 10000 + n, "
                    "'0123456789abcdef', children.id, "
                    "printf('fedcba9876543210-%06x', n / ?), skill, item, answer + (n % 7 = 0), n % 7 > 0, "
                    "0, 900 + n * 37 % 5000, strftime('%s') "
                    "FROM turns CROSS JOIN children ON children.rowid = 1 + n / ? % ? CROSS JOIN facts ON "
                    "facts.rowid = 1 + n * n % 100003 % ?",
                    {pupils * answersEach, roundLength, roundLength, pupils, static_cast<int>(facts.size())});
    });
}

double millisOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

bool report(QTextStream& out, const QString& name, double value, double most) {
    out << name.leftJustified(44)
        << QStringLiteral("%1   at most %2").arg(value, 8, 'f', 1).arg(most, 0, 'f', 1);
    return verdict(out, value <= most);
}

bool launchIsNoSlower(QTextStream& out, const QString& large, QSize size) {
    const QTemporaryDir small;
    std::array<QList<double>, 2> times;
    for (int run = 0; run < 18; ++run) {
        std::optional<Rig> rig;
        times.at(run % 2) << millisOf(
            [&] { rig.emplace(Launch{.size = size, .dataFolder = run % 2 == 0 ? small.path() : large}); });
    }
    // A tenth is about what two runs of one launch differ by.
    return report(out, QStringLiteral("launch, ms (%1 with no records)").arg(median(times[0]), 0, 'f', 1),
                  median(times[1]), 1.1 * median(times[0]));
}

bool gridIsQuick(QTextStream& out, const QString& folder, QSize size) {
    QList<double> times;
    QList<double> readings;
    for (int run = 0; run < 5; ++run) {
        Rig rig({.size = size, .dataFolder = folder});
        Classroom& classroom = rig.application().shell().classroom();
        classroom.choose(classroom.school().classes()[run].id);
        readings << millisOf([&] {
            rig.application().shell().openTeacher();
            rig.advance(stepMs);
        });
        rig.advance(500);
        times << millisOf([&] {
            rig.hit("tab-report");
            rig.render();
        });
        if (!rig.shows("marks"))
            return false;
    }
    out << "unlocking, and reading the class behind it: " << qRound(median(readings)) << " ms" << Qt::endl;
    return report(out, "class grid, tap to picture, ms", median(times), 200);
}

// Microseconds for each answer.
double mergingCost(QTextStream& out, const QString& folder) {
    const QString file = folder + "/all.numberyard";
    Store(folder).backUpTo(file);
    Tablet board;
    int answers = 0;
    const double time = millisOf([&] { answers = board.store.merge({file}).newAnswers; });
    out << QStringLiteral("merging %1 answers, %2 MB: %3 s")
               .arg(answers)
               .arg(QFileInfo(file).size() / 1000000)
               .arg(time / 1000, 0, 'f', 1)
        << Qt::endl;
    return 1000 * time / answers;
}

} // namespace

bool schoolIsInBudget(QTextStream& out, QSize size) {
    out << "\nA school of 1,000 pupils with 2,000 answers each" << Qt::endl;
    const QTemporaryDir whole;
    const QTemporaryDir tenth;
    fill(whole.path(), 1000);
    fill(tenth.path(), 100);
    const bool launch = launchIsNoSlower(out, whole.path(), size);
    const bool grid = gridIsQuick(out, whole.path(), size);
    const double small = mergingCost(out, tenth.path());
    // Indexes grow a little deeper; anything worse than linear would cost ten times as much.
    return report(out, "merging, µs an answer", mergingCost(out, whole.path()), 2 * small) && launch && grid;
}

} // namespace numberyard::test
