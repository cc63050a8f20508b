#include "games/photon/rules/code.h"
#include "games/photon/rules/forge/forge_code.h"
#include "games/photon/rules/forge/sketch.h"
#include "games/photon/rules/forge_oracle.h"
#include "games/photon/rules/forge_samples.h"
#include "games/photon/words/forge_words.h"
#include "games/photon/words/world_levels.h"
#include "support/resuming.h"
#include "support/suite.h"

namespace numberyard::photon::forge {
namespace {

using test::layoutOf;

// What each crystal gets, as "3*4=12".
QStringList arrivalsIn(const std::string& rows) {
    const Layout layout = layoutOf(rows);
    const Shine shine = shineOn(layout, {});
    QStringList found;
    for (const Touch& touch : shine.touches)
        found << QString::fromStdString(workingOf(layout.parts, shine, touch.ray) + '=' +
                                        shine.rays.at(touch.ray).strength.text());
    return found;
}

Trial levelOf(World world, int number) {
    return test::trialOf(worldLevel({world, number})->puzzle);
}

QString plain(QString text) {
    return text.remove(u'\u2066').remove(u'\u2069').replace(u'\u00a0', u' ');
}

} // namespace

class ForgeRulesTest : public test::Suite {
    Q_OBJECT

private slots:
    void strengthsAreExact() {
        QCOMPARE(arrivalsIn("> Y Y *|. . . .|. . . .|. . . ."), QStringList{"1:3:3=1/9"});
        QCOMPARE(arrivalsIn("> Y x3 *|. . . .|. . . .|. . . ."), QStringList{"1:3*3=1"});
        QCOMPARE(arrivalsIn(">7 -2 x3 *|. . . .|. . . .|. . . ."), QStringList{"(7-2)*3=15"});
        QCOMPARE(arrivalsIn(">7 x3 -2 *|. . . .|. . . .|. . . ."), QStringList{"7*3-2=19"});
        QCOMPARE(arrivalsIn(R"(> Z Z #|. \ +> *|. . . .|. . . .)"), QStringList{"1/2+1/4=3/4"});
        QCOMPARE(arrivalsIn(">2 -2 . *|. . . .|. . . .|. . . ."), QStringList());
    }

    void aCombinerWaitsForOneThatFeedsIt() {
        QCOMPARE(arrivalsIn(". . . . .|>1 +> . * .|. . . . .|>2 +^ <4 . .|. . . . ."),
                 QStringList{"1+2+4=7"});
    }

    void lightThatLoopsEnds() {
        QCOMPARE(arrivalsIn(R"(>8 Z * \|. . . .|. \ x5 /|. . . .)"), (QStringList{"8:2*5=20", "8:2=4"}));
        QCOMPARE(arrivalsIn(R"(>2 +> * \|. . . .|. \ x5 /|. . . .)"), QStringList{"2=2"});
        QCOMPARE(arrivalsIn(">1 +> * +< <2|. . . . .|. . . . .|. . . . .|. . . . .").size(), 2);
        Random random(1);
        for (int tried = 0; tried < 300; ++tried) {
            Layout layout{6};
            for (int count = 0; count < 40; ++count) {
                const auto token = random.anyOf(piecesOf(R"(>255 / \ / \ S Y +> x255 x12 -1/32 R45 R90)"));
                layout = painted(layout, random.between(0, 35),
                                 Part::fromToken(token).value_or(Part{}).inStance(0));
            }
            QVERIFY(shineOn(layout, {}).rays.size() < 5000);
        }
    }

    void coloursMixAndFiltersPartThem() {
        const auto wins = [](const std::string& rows) {
            return shineOn(layoutOf(rows + "|. . . .|. . . ."), {}).wins;
        };
        QVERIFY(wins(". vg . .|>r +> . *y") && !wins(". vg . .|>r +> . *r") && wins(". vg . .|>r +> fr *r"));
        QVERIFY(!wins(". . . vg|>r . . *y") && !wins(">r fb * .|. . . .") && !wins("> * ! .|. . . ."));
    }

    void aSecondReckoningAgreesOnEveryBoard() {
        Random random(2);
        int won = 0;
        for (int tried = 0; tried < 3000; ++tried) {
            Layout layout = test::anyLayout(random);
            for (int cell = 0; layout.contains(cell); ++cell)
                layout =
                    layout.at(cell).kind == Kind::Empty && random.chance(0.1) ? trayed(layout, cell) : layout;
            won += shineOn(layout, {}).wins ? 1 : 0;
            QVERIFY2(shineOn(layout, {}).wins == test::oracle::wins(layout.text(), ""),
                     layout.text().c_str());
        }
        QVERIFY(won > 300 && won < 2700);
    }

    void aTapPlacesTurnsAndTakesBack() {
        Trial trial = test::trialOf({"tray / x2\n>3 . . .\n. . . .\n. . . .\n. . *6 .", {{1, 1}, {2, 0, 1}}});
        for (const int cell : {2, 2, 5})
            trial.apply({Move::Kind::Tap, cell});
        QCOMPARE(trial.board(), (Board{{2, 0, 1}, {5, 1}}));
        QCOMPARE(plain(remarkOn(trial)),
                 "It gets 3, but the crystal wants 6. Tap a piece to turn it or take it back.");
        QCOMPARE(trial.apply({Move::Kind::Tap, 9}), Events{Event::Refused});
        QCOMPARE(trial.remark(), Remark::TrayEmpty);
        trial.apply({Move::Kind::Slide, 5, 6});
        QVERIFY(!trial.isWon());
        trial.apply({Move::Kind::Drop});
        QVERIFY(trial.isWon() && trial.stars() == 3);
        QCOMPARE(plain(workingsOf(trial).join('|')), "3 × 2 = 6");
    }

    void aPointIsNamedAcrossAndThenUp() {
        Trial trial = levelOf(World::Coordinates, 1);
        const Layout& layout = trial.layout();
        const int wanted = trial.state().puzzle.answer.front().cell;
        const Point point = layout.pointOf(wanted);
        QVERIFY(point.across == wanted % 7 && point.up == 6 - (wanted / 7));
        QCOMPARE(trial.apply({Move::Kind::Tap, wanted}), Events{Event::Refused});
        trial.apply({Move::Kind::Plot, layout.cellAt({point.up, point.across})});
        QVERIFY(trial.board().empty() && trial.stars() == 2);
        QVERIFY(plain(remarkOn(trial)).startsWith(QString("(%1, %2) is ").arg(point.up).arg(point.across)));
        QCOMPARE(levelOf(World::Coordinates, 9).layout().pointOf(0), (Point{-3, 3}));
    }

    void aBlindLevelShowsNoLightUntilItIsFired() {
        Trial trial = levelOf(World::Predict, 1);
        const int right = trial.state().puzzle.answer.front().cell;
        int wrong = 0;
        while (wrong == right || trial.layout().at(wrong).kind != Kind::Nest)
            ++wrong;
        QCOMPARE(trial.apply({Move::Kind::Fire}), Events{Event::Refused});
        trial.apply({Move::Kind::Tap, right});
        QVERIFY(trial.shine().rays.empty() && !trial.isWon());
        trial.apply({Move::Kind::Tap, wrong});
        trial.apply({Move::Kind::Fire});
        trial.apply({Move::Kind::Fire});
        QVERIFY(!trial.shine().rays.empty() && trial.state().misses == 1);
        trial.apply({Move::Kind::Tap, right});
        QVERIFY(trial.shine().rays.empty());
        trial.apply({Move::Kind::Fire});
        QVERIFY(trial.isWon() && trial.stars() == 2);
    }

    void aLevelGoesOnAsIfUncut() {
        Random random(3);
        for (const World world : allWorlds()) {
            const auto choose = [&](const Trial& trial) {
                return [move = random.chance(0.1) ? Move{Move::Kind::Hint}
                                                  : test::anyMove(trial, random)](Trial& each) {
                    each.step();
                    return each.apply(move);
                };
            };
            QVERIFY(test::goesOnAsIfUncut(levelOf(world, 8), 150, choose, [](const Trial& trial) {
                return Trial::from(test::savedAndLoaded(trial.state()));
            }));
        }
    }

    void anUnsoundLayoutOrSaveIsRefused() {
        for (const char* row : {"x1 . . .", "x1/2 . . .", "*r3 . . .", "R30 . . .", "fy . . .", ">0 . . .",
                                "-256 . . .", ". . .", "q . . .", "#3 . . ."})
            QVERIFY2(!Layout::fromText(std::string(row) + "\n. . . .\n. . . .\n. . . ."), row);
        const Progress sound = levelOf(World::Lenses, 5).state();
        for (const auto spoil :
             {+[](Progress& state) { state.held = 7; }, +[](Progress& state) { state.hintCell = 99; },
              +[](Progress& state) { state.puzzle.answer.pop_back(); },
              +[](Progress& state) { state.strayed = false; },
              +[](Progress& state) { state.boards.steps = {{{0, 9}}}; }}) {
            Progress state = sound;
            spoil(state);
            QVERIFY(!Trial::from(state));
        }
    }

    void codesGoThereAndBackAndASlipIsNoticed() {
        Random random(4);
        std::vector<Layout> layouts;
        for (const World world : allWorlds()) {
            QCOMPARE(codedIn(codeOf(InWorld{world, 9})), Coded(InWorld{world, 9}));
            for (const WorldLevel& level : levelsOf(world))
                layouts.push_back(layoutOf(level.puzzle.text));
        }
        std::generate_n(std::back_inserter(layouts), 200, [&] { return test::anyLayout(random); });
        for (const Layout& layout : layouts) {
            std::string code = codeOf(layout);
            QVERIFY2(codedIn(code) == Coded(layout) && Layout::fromText(layout.text()) == layout,
                     layout.text().c_str());
            code[0] = code[0] == 'A' ? 'B' : 'A';
            QVERIFY(!codedIn(code) && std::get<CodeFault>(decode(code)) == CodeFault::Mistyped);
        }
        QCOMPARE(codedIn(forge::codeOf(Recipe{16, 12345})), Coded(Recipe{16, 12345}));
        QVERIFY(!codedIn(photon::codeOf(Recipe{16, 12345})) && !codedIn(codeOf(InWorld{World::Order, 10})));
    }
};

} // namespace numberyard::photon::forge

using numberyard::photon::forge::ForgeRulesTest;
NUMBERYARD_SUITE(ForgeRulesTest)
#include "forge_rules_test.moc"
