#include "core/names.h"
#include "games/photon/rules/forge/fewest.h"
#include "games/photon/rules/forge/maker.h"
#include "games/photon/rules/forge_oracle.h"
#include "games/photon/rules/forge_samples.h"
#include "games/photon/words/world_levels.h"
#include "learning/topics.h"
#include "support/suite.h"

#include <QCryptographicHash>

#include <set>

namespace numberyard::photon::forge {
namespace {

std::vector<WorldLevel> allLevels() {
    std::vector<WorldLevel> levels;
    for (const World world : allWorlds())
        std::ranges::copy(levelsOf(world), std::back_inserter(levels));
    return levels;
}

// Whether those pieces are gone from the tray, and are gaps or else walls on the grid.
bool cannotDoWithout(const Layout& layout, const std::set<Kind>& kinds) {
    return std::ranges::all_of(std::array{Kind::Empty, Kind::Block}, [&](Kind instead) {
        Layout bare = layout;
        std::erase_if(bare.tray, [&](const Stock& stock) { return kinds.contains(stock.part.kind); });
        std::ranges::replace_if(
            bare.parts, [&](const Part& part) { return kinds.contains(part.kind); }, Part{instead});
        return fewest(bare).verdict == Verdict::Unsolvable;
    });
}

bool needsItsIdea(const Layout& layout, World world, int par) {
    using enum Kind;
    Layout unguarded = layout;
    std::ranges::replace(unguarded.parts, Part{Shy}, Part{});
    switch (world) {
    case World::Lenses: return cannotDoWithout(layout, {Lens});
    case World::Halves: return layout.isNumbered() && cannotDoWithout(layout, {Half, Third});
    case World::Coordinates: return layout.isPlotted();
    case World::Dimmers: return cannotDoWithout(layout, {Dimmer});
    case World::Sums: return layout.isNumbered() && cannotDoWithout(layout, {Combiner});
    case World::Predict: return layout.rule == Rule::Blind;
    case World::Colours: return cannotDoWithout(layout, {Combiner, Filter});
    case World::Symmetry: return layout.isSymmetrical();
    case World::Shadows: return std::ssize(fewest(unguarded).board) < par;
    case World::Angles: return cannotDoWithout(layout, {Turner});
    case World::Fractions:
        return cannotDoWithout(layout, {Half, Third}) &&
               std::ranges::any_of(layout.parts, [](const Part& part) {
                   return part.kind == Crystal && !part.number.isWhole();
               });
    case World::Order: break;
    }
    return cannotDoWithout(layout, {Dimmer, Combiner}) && cannotDoWithout(layout, {Lens, Half, Third});
}

// Does only what the hints show. Returns whether that wins.
bool followsHintsToAWin(Trial trial) {
    for (int moves = 0; moves < 80 && !trial.isWon(); ++moves) {
        trial.apply({Move::Kind::Hint});
        const int cell = trial.state().hintCell;
        const bool names = trial.layout().isPlotted() && trial.remark() == Remark::Place;
        const int misses = trial.state().misses;
        trial.apply(trial.remark() == Remark::Fire ? Move{Move::Kind::Fire}
                                                   : Move{names ? Move::Kind::Plot : Move::Kind::Tap, cell});
        if (trial.state().misses > misses)
            return false;
    }
    return trial.isWon() && trial.stars() < 3;
}

} // namespace

class WorldsTest : public test::Suite {
    Q_OBJECT

private slots:
    void everyParIsProvedAndEveryLevelNeedsItsIdea() {
        std::set<std::string> layouts;
        for (const WorldLevel& level : allLevels()) {
            const Layout layout = test::layoutOf(level.puzzle.text);
            const Answer found = fewest(layout);
            const std::string says = level.place.name() + ": answer " + layout.textOf(found.board);
            QVERIFY2(found.verdict == Verdict::Solved && std::ssize(found.board) == level.puzzle.par(),
                     says.c_str());
            QVERIFY2(Trial::from({level.puzzle}) && !level.tip().isEmpty(), says.c_str());
            QVERIFY2(test::oracle::wins(level.puzzle.text, layout.textOf(level.puzzle.answer)), says.c_str());
            QVERIFY2(needsItsIdea(layout, level.place.world, level.puzzle.par()), says.c_str());
            QVERIFY2(level.place.number > 1 || level.puzzle.par() == 1, says.c_str());
            QVERIFY(topicOf(topicOf(level.place.world)).key ==
                    "light." + std::string(nameOf(level.place.world)));
            layouts.insert(level.puzzle.text);
        }
        QCOMPARE(std::ssize(layouts), worldCount * levelsInAWorld);
    }

    void aBruteForceAgreesOnTheWorldsWhereverItFinishes() {
        int finished = 0;
        for (const WorldLevel& level : allLevels()) {
            const std::optional<int> par = test::oracle::parOf(level.puzzle.text, 150000);
            QVERIFY2(par.value_or(level.puzzle.par()) == level.puzzle.par(), level.place.name().c_str());
            finished += par ? 1 : 0;
        }
        qInfo() << finished << "levels were finished";
        QVERIFY(finished >= 60);
    }

    void aBruteForceAgreesOnSmallLayouts() {
        Random random(5);
        std::map<int, int> pars;
        for (int tried = 0; tried < 1500; ++tried) {
            const Layout layout = test::anyLayout(random);
            const Answer found = fewest(layout);
            const int par = found.verdict == Verdict::Solved ? static_cast<int>(found.board.size()) : -1;
            const std::optional<int> plain = test::oracle::parOf(layout.text(), 20000);
            QVERIFY2(plain.value_or(par) == par, layout.text().c_str());
            pars[par] += plain ? 1 : 0;
        }
        QVERIFY(pars[-1] > 20 && pars[1] > 100 && pars[2] > 20 && pars[3] > 0);
    }

    void hintsLeadFromAnyBoardToAWin() {
        Random random(6);
        std::vector<Puzzle> puzzles;
        for (const WorldLevel& level : allLevels())
            puzzles.push_back(level.puzzle);
        for (int wave = 1; wave <= Recipe::hardest; ++wave)
            puzzles.push_back(make(Recipe::of(1, wave)));
        for (const Puzzle& puzzle : puzzles) {
            Trial trial = test::trialOf(puzzle);
            for (int round = 0; round < 6 && !trial.isWon(); ++round) {
                QVERIFY2(followsHintsToAWin(trial),
                         (puzzle.text + '\n' + trial.layout().textOf(trial.board())).c_str());
                for (int moves = 0; moves < 8; ++moves)
                    trial.apply(moves == 5 ? Move{Move::Kind::Hint} : test::anyMove(trial, random));
            }
        }
    }

    void theSecondEndlessUsesEveryPieceOnFullBoards() {
        std::set<Kind> kinds;
        for (std::uint64_t seed = 0; seed < 160; ++seed) {
            const int wave = 1 + static_cast<int>(seed % Recipe::hardest);
            const Puzzle puzzle = make(Recipe::of(seed, wave));
            const Layout layout = test::layoutOf(puzzle.text);
            QVERIFY2(test::oracle::wins(puzzle.text, layout.textOf(puzzle.answer)) && Trial::from({puzzle}),
                     puzzle.text.c_str());
            QVERIFY2(test::oracle::parOf(puzzle.text, 10000).value_or(puzzle.par()) == puzzle.par(),
                     puzzle.text.c_str());
            QCOMPARE(fewest(layout, {{}, puzzle.par() - 1}).verdict, Verdict::NeedsMore);
            QVERIFY(useOf(layout, puzzle.answer) >= 0.4 && puzzle.par() >= (wave >= 8 ? 4 : 2) &&
                    ideaOf(layout, puzzle.answer));
            for (const Part& part : layout.partsWith(puzzle.answer))
                kinds.insert(part.kind);
        }
        // All but the nest, which belongs to predicting.
        QCOMPARE(kinds.size(), namesOf(Kind{}).size() - 1);
    }

    // A level's code holds only its recipe.
    void aRecipeAlwaysGivesTheSameLevel() {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (std::uint64_t seed = 0; seed < 160; ++seed) {
            const Puzzle puzzle = make(Recipe::of(seed, 1 + static_cast<int>(seed % Recipe::hardest)));
            hash.addData(QByteArray::fromStdString(puzzle.text + puzzle.code));
        }
        QCOMPARE(hash.result().toHex().left(16), "98d7ae7b19699fce");
    }
};

} // namespace numberyard::photon::forge

using numberyard::photon::forge::WorldsTest;
NUMBERYARD_SUITE(WorldsTest)
#include "worlds_test.moc"
