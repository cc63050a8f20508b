#include "core/names.h"
#include "core/random.h"
#include "games/photon/rules/brute_force.h"
#include "games/photon/rules/code.h"
#include "games/photon/rules/light.h"
#include "games/photon/rules/solver.h"
#include "games/photon/words/campaign.h"
#include "support/suite.h"

#include <QCryptographicHash>

#include <set>

using namespace numberyard;
using namespace numberyard::photon;
using namespace numberyard::test;

namespace {

Level levelFrom(const Rows& rows) {
    return std::get<Level>(Level::fromRows(rows));
}

Rows with(Rows rows, const Mirrors& mirrors) {
    for (const Mirror& mirror : mirrors)
        rows.at(mirror.cell / rows.size()).at(mirror.cell % rows.size()) = nameOf(mirror.tilt).front();
    return rows;
}

QByteArray textOf(const Rows& rows) {
    QByteArray text;
    for (const std::string& row : rows)
        text += '\n' + QByteArray::fromStdString(row);
    return text;
}

// With every kind of piece, and about that share of its cells empty.
Level anyLevel(Random& random, int size, double empty) {
    constexpr std::string_view common = "####TTTRG/\\SZSZrg";
    while (true) {
        Level level(size);
        for (int cell = 0; cell < level.cellCount(); ++cell) {
            const auto heading = static_cast<Heading>(random.between(0, 3));
            if (random.chance(empty))
                continue;
            if (level.firesIn(cell, heading))
                level.put(cell, {Kind::Source, static_cast<Colour>(random.between(0, 2)), heading});
            else
                level.put(cell,
                          Piece::fromLetter(common[random.between(0, static_cast<int>(common.size()) - 1)])
                              .value_or(Piece{}));
        }
        if (!level.missingPiece())
            return level;
    }
}

bool within(std::size_t count, int least, int most) {
    return std::cmp_greater_equal(count, least) && std::cmp_less_equal(count, most);
}

} // namespace

class SolverTest : public Suite {
    Q_OBJECT

private slots:
    void tracingAgreesWithASecondTracer() {
        Random random(1);
        int wins = 0;
        for (int run = 0; run < 20000; ++run) {
            const Level level = anyLevel(random, random.between(3, 6), 0.6);
            QVERIFY2(trace(level, {}).wins == brute::wins(level.rows()), textOf(level.rows()));
            wins += trace(level, {}).wins ? 1 : 0;
        }
        QVERIFY(wins > 500);
    }

    void onSmallBoardsItAgreesWithTryingEverything() {
        Random random(2);
        std::map<int, int> pars;
        for (int run = 0; run < 1500;) {
            const Level level = anyLevel(random, 4, 0.55);
            if (level.cellsOf(Kind::Empty).size() > 9)
                continue;
            ++run;
            const Solution found = solve(level);
            const int par =
                found.verdict == Verdict::Unsolvable ? -1 : static_cast<int>(found.mirrors.size());
            QVERIFY2(found.verdict != Verdict::OverBudget && par == brute::parOfEveryBoard(level.rows()),
                     textOf(level.rows()));
            QVERIFY(par < 0 || brute::wins(with(level.rows(), found.mirrors)));
            ++pars[par];
        }
        QVERIFY(pars[-1] > 100 && pars[0] > 20 && pars[3] > 10);
    }

    void withEveryKindOfPieceItAgreesOnPar() {
        Random random(3);
        int compared = 0;
        for (int run = 0; run < 1200; ++run) {
            const Level level = anyLevel(random, random.between(5, 7), 0.78);
            const Solution found = solve(level, {.budget = 20000});
            const std::optional<int> par = brute::parByLitCells(level.rows(), 20000);
            if (!par || found.verdict == Verdict::OverBudget)
                continue;
            QVERIFY2(found.verdict == Verdict::Solved && std::ssize(found.mirrors) == par,
                     textOf(level.rows()));
            compared += par >= 2 ? 1 : 0;
        }
        QVERIFY2(compared > 200, qPrintable(QString::number(compared)));
    }

    void itSaysWhenItCannotTell() {
        const Level level = levelFrom({">....", ".....", "..T..", ".....", "T...T"});
        QCOMPARE(solve(level, {.most = 1}).verdict, Verdict::NeedsMore);
        QCOMPARE(solve(level, {.budget = 3}).verdict, Verdict::OverBudget);
        QVERIFY(solve(level, {.budget = 3}).mirrors.empty());

        // A walled-in target is seen at once, however big the board.
        Rows rows(16, std::string(16, '.'));
        rows[0][0] = 'T';
        rows[0][1] = '#';
        rows[1][0] = '#';
        rows[9][0] = '>';
        QCOMPARE(solve(levelFrom(rows), {.budget = 1}).verdict, Verdict::Unsolvable);
    }

    void generatedLevelsAreInRangeWinnableAndVaried_data() {
        QTest::addColumn<QList<int>>("difficulties");
        // Size, then the least and most blocks, sources, targets and par.
        QTest::addColumn<QList<int>>("band");
        QTest::newRow("1-2") << QList{1, 2} << QList{8, 0, 3, 1, 1, 1, 1, 1, 1};
        QTest::newRow("3-5") << QList{3, 4, 5} << QList{8, 0, 3, 1, 1, 1, 1, 2, 3};
        QTest::newRow("6-10") << QList{6, 7, 8, 9, 10} << QList{10, 3, 6, 1, 2, 1, 2, 2, 4};
        QTest::newRow("11-15") << QList{11, 12, 13, 14, 15} << QList{12, 5, 10, 1, 3, 1, 3, 3, 5};
        QTest::newRow("16+") << QList{16, 17, 500} << QList{12, 5, 10, 1, 3, 1, 3, 4, 6};
    }

    void generatedLevelsAreInRangeWinnableAndVaried() {
        const QFETCH(QList<int>, difficulties);
        const QFETCH(QList<int>, band);
        constexpr int seeds = 200;
        std::set<Rows> layouts;
        std::set<int> pars;
        std::set<std::size_t> sourceCounts;
        std::set<Heading> ways;
        int compared = 0;
        for (const int difficulty : difficulties) {
            for (std::uint64_t seed = 0; seed < seeds; ++seed) {
                const Puzzle puzzle = generate(Recipe::of(seed, difficulty));
                const Level level = levelFrom(puzzle.rows);
                const QByteArray text = textOf(puzzle.rows);
                const std::vector<int> sources = level.cellsOf(Kind::Source);
                QVERIFY2(level.size() == band[0] &&
                             within(level.cellsOf(Kind::Block).size(), band[1], band[2]) &&
                             within(sources.size(), band[3], band[4]) &&
                             within(level.cellsOf(Kind::Target).size(), band[5], band[6]) &&
                             within(puzzle.solution.size(), band[7], band[8]),
                         text);
                QVERIFY2(puzzle.id < 0 && QByteArray(text).replace('\n', '.').toStdString().find_first_not_of(
                                              ".#T><^v") == std::string::npos,
                         text);
                QVERIFY2(!brute::wins(puzzle.rows) && level.holds(puzzle.solution) &&
                             brute::wins(with(puzzle.rows, puzzle.solution)),
                         text);
                QVERIFY2(solve(level, {.most = puzzle.par() - 1}).verdict == Verdict::NeedsMore, text);
                if (const auto par = brute::parByLitCells(puzzle.rows, seed < 12 ? 400000 : 3000)) {
                    QVERIFY2(par == puzzle.par(), text);
                    ++compared;
                }
                layouts.insert(puzzle.rows);
                pars.insert(puzzle.par());
                sourceCounts.insert(sources.size());
                ways.insert(level.at(sources.front()).heading);
            }
        }
        qInfo() << "The brute force finished, and agreed, on" << compared << "of"
                << seeds * difficulties.size();
        QVERIFY(compared >= 3 && std::ssize(layouts) > seeds * difficulties.size() * 97 / 100);
        QCOMPARE(std::ssize(pars), band[8] - band[7] + 1);
        QCOMPARE(std::ssize(sourceCounts), band[4]);
        QCOMPARE(ways.size(), 4U);
    }

    // Codes that people have written down depend on these never changing.
    void pinnedSeedsGivePinnedLevels() {
        const Puzzle puzzle = generate(Recipe::of(1, 5));
        QCOMPARE(textOf(puzzle.rows),
                 "\n.v......\n#.......\n........\n.#......\n........\n........\n.....#..\n.....T..");
        QCOMPARE(QString::fromStdString(puzzle.code), "G9Z8-140N-8M");
        QVERIFY(generate(std::get<Recipe>(decode(puzzle.code))) == puzzle);

        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (int difficulty = 1; difficulty <= 20; ++difficulty) {
            for (std::uint64_t seed = 0; seed < 30; ++seed) {
                const Puzzle each = generate(Recipe::of(seed, difficulty));
                hash.addData(textOf(each.rows) + QByteArray::fromStdString(each.code));
            }
        }
        QCOMPARE(hash.result().toHex().left(16), "72ba5bede2dce5fb");
    }

    void theCampaignsParsAreProved() {
        QCOMPARE(campaign().size(), 20U);
        int byBruteForce = 0;
        for (const CampaignLevel& each : campaign()) {
            const Puzzle& puzzle = each.puzzle;
            const Level level = levelFrom(puzzle.rows);
            QVERIFY2(!each.title().isEmpty() && !each.idea().isEmpty(), each.name.c_str());
            QVERIFY2(level.holds(puzzle.solution) && brute::wins(with(puzzle.rows, puzzle.solution)),
                     each.name.c_str());
            QVERIFY2(puzzle.par() > 0 && std::ssize(solve(level).mirrors) == puzzle.par(), each.name.c_str());
            const std::optional<int> par = brute::parByLitCells(puzzle.rows, 2000000);
            QVERIFY2(par.value_or(puzzle.par()) == puzzle.par(), each.name.c_str());
            byBruteForce += par ? 1 : 0;
            QVERIFY(std::get<InCampaign>(decode(puzzle.code)).number == puzzle.id);
        }
        qInfo() << "The brute force finished on" << byBruteForce;
        QVERIFY(byBruteForce >= 16);
    }

    void theCampaignBringsInOnePieceAtATime() {
        const auto firstWith = [](const char* letters) {
            return std::ranges::find_if(
                       campaign(),
                       [letters](const CampaignLevel& level) {
                           return textOf(level.puzzle.rows).toStdString().find_first_of(letters) !=
                                  std::string::npos;
                       })
                ->puzzle.id;
        };
        QCOMPARE((QList{firstWith("/\\"), firstWith("SZ"), firstWith("RGBljhkLJHK6248"), firstWith("rgb")}),
                 (QList{11, 13, 16, 18}));
        QCOMPARE(campaign()[0].puzzle.par(), 1);
        QCOMPARE(campaign()[9].puzzle.par(), 5);
    }
};

NUMBERYARD_SUITE(SolverTest)
#include "solver_test.moc"
