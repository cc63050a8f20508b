#include "core/random.h"
#include "devices/folders.h"
#include "devices/tablet.h"
#include "support/files.h"
#include "support/suite.h"

#include <QElapsedTimer>
#include <QProcess>

using namespace numberyard;
using namespace numberyard::test;

namespace {

// After opening the records as the next launch would.
int rowsIn(const QString& folder, const QString& table) {
    if (!Tablet(folder).records.status().troubles.isEmpty() ||
        query(recordsIn(folder), "PRAGMA integrity_check") != QStringList{"ok"})
        throw std::runtime_error("the records were damaged");
    return query(recordsIn(folder), "SELECT count(*) FROM " + table)[0].toInt();
}

// A process that races, and when each of its answers was heard of.
struct Racer {
    void start(Random& random) {
        before = rowsIn(folder.path(), "answers");
        heard.clear();
        life = random.between(1100, 1700);
        process.start(QCoreApplication::applicationFilePath(), {"--race-until-killed", folder.path()});
    }

    void listen(qint64 now) {
        for (; process.canReadLine(); process.readLine())
            heard << now;
        if (!heard.isEmpty() && now > heard.first() + life && process.state() == QProcess::Running) {
            killedAt = now;
            process.kill();
            process.waitForFinished();
        }
    }

    QTemporaryDir folder;
    QProcess process;
    QList<qint64> heard;
    int before = 0;
    int life = 0;
    qint64 killedAt = 0;
};

} // namespace

// Two hundred kills in all.
class KillTest : public Suite {
    Q_OBJECT

    // Each time in a copy of the same records, at a random moment of the time that the command takes.
    static void killSixtyTimes(const QStringList& command, const QString& table, int rows) {
        Random random(3);
        qint64 whole = 0;
        int cutShort = 0;
        for (int kills = -1; kills < 60;) {
            const QTemporaryDir folder;
            {
                Tablet tablet(folder.path());
                tablet.school.enrol("Elm", {});
                tablet.play(guestPupil, 7, 1);
            }
            QProcess process;
            process.start(programPath("numberyard-cli"), command + QStringList{"--data-dir", folder.path()});
            QVERIFY(process.waitForStarted());
            QElapsedTimer timer;
            timer.start();
            if (process.waitForFinished(kills < 0 ? 120000 : random.between(0, static_cast<int>(whole)))) {
                QCOMPARE(process.exitCode(), 0);
                QCOMPARE(rowsIn(folder.path(), table), 1 + rows);
                whole = timer.elapsed();
                kills = std::max(kills, 0);
                continue;
            }
            process.kill();
            QVERIFY(process.waitForFinished());
            ++kills;
            const int found = rowsIn(folder.path(), table);
            QVERIFY2(found == 1 || found == 1 + rows, qPrintable(QString::number(found)));
            cutShort += found == 1 ? 1 : 0;
        }
        QVERIFY(cutShort > 0);
    }

private slots:
    void inPlay() {
        Random random(1);
        QElapsedTimer clock;
        clock.start();
        std::array<Racer, 10> racers;
        qint64 longestLoss = 0;
        for (int round = 0; round < 8; ++round) {
            for (Racer& racer : racers)
                racer.start(random);
            const auto allKilled = [&] {
                for (Racer& racer : racers)
                    racer.listen(clock.elapsed());
                return std::ranges::all_of(
                    racers, [](const Racer& racer) { return racer.process.state() == QProcess::NotRunning; });
            };
            QVERIFY(QTest::qWaitFor(allKilled, 120000));
            for (const Racer& racer : racers) {
                const int kept = rowsIn(racer.folder.path(), "answers") - racer.before;
                QVERIFY(kept > 0);
                longestLoss = std::max(longestLoss, racer.killedAt - racer.heard.value(kept, racer.killedAt));
            }
        }
        qInfo() << "The oldest answer lost was given" << longestLoss << "ms before its kill.";
        QVERIFY(longestLoss <= 1000);
    }

    void inAnImport() {
        const QTemporaryDir folder;
        QByteArray list = "Given name,Family name\n";
        for (int number = 0; number < 26 * 10; ++number)
            list += QByteArray("Ad") + static_cast<char>('a' + (number % 26)) + ",Ash" +
                    static_cast<char>('a' + (number / 26)) + '\n';
        writeFile(folder.filePath("list.csv"), list);
        killSixtyTimes({"roster", "import", folder.filePath("list.csv"), "--class", "Elm"}, "register",
                       26 * 10);
    }

    void inAMerge() {
        Tablet tablet;
        tablet.play("guest", 7, 8000);
        killSixtyTimes({"merge", tablet.backUp()}, "answers", 8000);
    }
};

NUMBERYARD_SUITE(KillTest)
#include "kill_test.moc"
