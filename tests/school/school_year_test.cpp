#include "simulation/school_year.h"
#include "support/suite.h"

using namespace numberyard::simulation;
using namespace numberyard::test;

// A few of the years that ./run simulate lives.
class SchoolYearTest : public Suite {
    Q_OBJECT

private slots:
    void theDevicesAgreeWithEachOtherAndWithTheModel() {
        Verdict all;
        // The last has thirty devices.
        for (std::uint64_t seed = 80; seed < 100; ++seed) {
            all.add(liveAYear(seed));
            QVERIFY2(all.faults.isEmpty(), qPrintable(QString::number(seed) + ' ' + all.faults.join("; ")));
        }
        QVERIFY(all.answers > 2000 && all.erasures > 20 && all.standings > 50);
    }

    void aFaultThatIsPutBackIsCaught_data() {
        QTest::addColumn<PutBack>("fault");
        QTest::addColumn<QString>("kind");
        QTest::newRow("an erasure takes a later enrolment") << PutBack::IdsFromNamesAndNumbers << "lost";
        QTest::newRow("two children with one number become one") << PutBack::IdsFromNumbers << "confused";
        QTest::newRow("next year's class is the old one") << PutBack::ClassIdsFromNames << "class";
        QTest::newRow("a busy board's old answers come last") << PutBack::OrderFromBusyness << "order";
        QTest::newRow("a busy tablet's old edit wins") << PutBack::OrderFromBusyness << "support";
    }

    void aFaultThatIsPutBackIsCaught() {
        const QFETCH(PutBack, fault);
        const QFETCH(QString, kind);
        std::uint64_t seed = 0;
        while (seed < 99 && !liveAYear(seed, fault).has(kind))
            ++seed;
        QVERIFY(seed < 99);
        qInfo() << "Caught with seed" << seed;
        QCOMPARE(liveAYear(seed).faults, QStringList());
    }
};

NUMBERYARD_SUITE(SchoolYearTest)
#include "school_year_test.moc"
