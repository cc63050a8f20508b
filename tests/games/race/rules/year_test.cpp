#include "core/names.h"
#include "games/race/rules/year.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

// With NUMBERYARD_PUPILS set, these print the figures of docs/estimate.md.
class YearTest : public Suite {
    Q_OBJECT

    static int fullSize() { return qEnvironmentVariableIntValue("NUMBERYARD_PUPILS"); }

private slots:
    void placementFindsNineInTenWithinTwoStationsOnEveryLineThatItTests() {
        const int pupils = fullSize() > 0 ? fullSize() : 200;
        int found = 0;
        int foundOnAll = 0;
        int questions = 0;
        int tested = 0;
        int near = 0;
        for (int index = 0; index < pupils; ++index) {
            Traveller child(temperaments.at(index % temperaments.size()), levelAmong(index, pupils),
                            Random(index));
            const Tally tally = child.travel(child.guide().next().value_or(Trip{})).lanes[0].tally;
            QVERIFY(child.journey.placed && tally.count() <= 20);
            const Placement placement = placementFrom(tally);
            const auto isNear = [&](Strand line) {
                return std::abs(placement.frontierOf(line) - child.pupil.frontierOf(line)) <= 2;
            };
            bool everyTested = true;
            for (const Strand line : mainLines) {
                tested += placement.hasTested(line) ? 1 : 0;
                near += placement.hasTested(line) && isNear(line) ? 1 : 0;
                everyTested = everyTested && (isNear(line) || !placement.hasTested(line));
            }
            found += everyTested ? 1 : 0;
            foundOnAll += std::ranges::all_of(mainLines, isNear) ? 1 : 0;
            questions += tally.count();
        }
        qInfo("%d pupils: %.1f %% near on every line tested, %.1f %% on all seven; %.1f %% of lines tested; "
              "%.1f "
              "lines and %.1f questions each",
              pupils, 100.0 * found / pupils, 100.0 * foundOnAll / pupils, 100.0 * near / tested,
              1.0 * tested / pupils, 1.0 * questions / pupils);
        // A sample may fall two standard errors short of the true share.
        QVERIFY(found >= (0.9 * pupils) - (2 * std::sqrt(0.9 * 0.1 * pupils)));
        QVERIFY(near >= 0.95 * tested);
    }

    void theMeasuresSeeAPupilWhoIsStrandedOrBored() {
        QVERIFY(wasStranded(std::vector(12, Sitting{100, 69})) &&
                !wasStranded(std::vector(11, Sitting{100, 69})));
        QVERIFY(!wasStranded(std::vector(12, Sitting{100, 69, 0, 1})) &&
                !wasStranded(std::vector(12, Sitting{100, 71})));
        QVERIFY(wasBored(std::vector(6, Sitting{100, 91, 81})) &&
                !wasBored(std::vector(6, Sitting{100, 91, 79})));
    }

    void followingGo_data() {
        QTest::addColumn<int>("kind");
        for (int kind = 0; const Temperament& temperament : temperaments)
            QTest::newRow(temperament.name) << kind++;
    }

    // The quick version is the first five weeks of one pupil of each kind.
    void followingGo() {
        const QFETCH(int, kind);
        const int pupils = std::max(1, fullSize());
        std::vector<int> days = schoolDays();
        days.resize(fullSize() > 0 ? days.size() : 15);
        Sitting all;
        std::vector<double> successes;
        // While a station was left, and then at any time.
        std::array<int, 2> stranded{};
        std::array<int, 2> bored{};
        int finished = 0;
        for (int index = 0; index < pupils; ++index) {
            const double level =
                fullSize() > 0 ? levelAmong(index, pupils) : levelAmong(kind, temperaments.size());
            Traveller child(temperaments.at(kind), level, Random(index, kind));
            std::vector<Sitting> year;
            Sitting own;
            for (const int day : days)
                own.add(year.emplace_back(child.sit(day)));
            stranded[1] += wasStranded(year) ? 1 : 0;
            bored[1] += wasBored(year) ? 1 : 0;
            finished +=
                std::erase_if(year, [](const Sitting& sitting) { return sitting.afterTheEnd; }) > 0 ? 1 : 0;
            stranded[0] += wasStranded(year) ? 1 : 0;
            bored[0] += wasBored(year) ? 1 : 0;
            successes.push_back(own.success());
            all.add(own);
        }
        qInfo("%.1f %% right (pupils from %.1f to %.1f), %d questions and %.1f stations each; %d of %d "
              "finished; "
              "stranded %d (%d with the time after finishing), bored %d (%d)",
              100 * all.success(), 100 * std::ranges::min(successes), 100 * std::ranges::max(successes),
              all.answers / pupils, 1.0 * all.stationsWon / pupils, finished, pupils, stranded[0],
              stranded[1], bored[0], bored[1]);
        // A few hundred answers may fall two standard errors outside the band.
        const double luck = fullSize() > 0 ? 0 : 2 * std::sqrt(0.8 * 0.2 / all.answers);
        NUMBERYARD_NEAR(all.success(), 0.8, 0.05 + luck);
        QVERIFY(all.answers > 200 * pupils);
        QCOMPARE(stranded[0], 0);
        QCOMPARE(bored[0], 0);
    }
};

NUMBERYARD_SUITE(YearTest)
#include "year_test.moc"
