#include "base/snapshot.h"
#include "core/random.h"
#include "games/photon/rules/code.h"
#include "games/photon/rules/draft.h"
#include "games/photon/rules/round.h"
#include "games/photon/words/campaign.h"
#include "games/photon/words/level_reader.h"
#include "support/resuming.h"
#include "support/suite.h"

#include <QStringEncoder>

using namespace numberyard;
using namespace numberyard::photon;
using namespace numberyard::test;
using enum Action::Kind;

namespace {

Level levelOf(const Rows& rows) {
    return std::get<Level>(Level::fromRows(rows));
}

Round roundOf(const State& state) {
    if (const std::optional<Round> round = Round::from(state))
        return *round;
    throw std::runtime_error("the state is unsound");
}

// Won by a / on cell 10.
Puzzle corner() {
    return {0, {"..T.", "....", ">...", "...#"}, {{10, Tilt::Slash}}, {}};
}

std::vector<Puzzle> manyPuzzles() {
    std::vector<Puzzle> puzzles;
    for (const CampaignLevel& level : campaign()) {
        puzzles.push_back(level.puzzle);
        puzzles.push_back(generate(Recipe::of(7, level.puzzle.id)));
    }
    return puzzles;
}

// Mostly in the light, where it does the most harm.
int anyCell(const Round& round, Random& random) {
    const std::vector<int>& path = round.light().path;
    return random.chance(0.6) && !path.empty() ? path[random.between(0, static_cast<int>(path.size()) - 1)]
                                               : random.between(0, round.level().cellCount() - 1);
}

bool isTypo(const std::string& code) {
    return std::holds_alternative<CodeFault>(decode(code));
}

} // namespace

class PhotonRulesTest : public Suite {
    Q_OBJECT

private slots:
    void beamsCrossPassTargetsAndStopAtWalls() {
        const Light light = trace(levelOf({".v...", ">.T.#", ".....", ".T...", ".^..."}), {});
        QVERIFY(light.wins);
        QVERIFY((light.beams == std::vector<Beam>{{1, Heading::Down, Colour::White, 7},
                                                  {5, Heading::Right, Colour::White, 7},
                                                  {21, Heading::Up, Colour::White, 7}}));
        QVERIFY(!overlap(Level(5), light.beams[0], light.beams[1]) &&
                overlap(Level(5), light.beams[0], light.beams[2]));
    }

    void bothFacesOfAMirrorReflect() {
        const Level level = levelOf({".T.", ">.<", ".T."});
        QVERIFY(trace(level, {{4, Tilt::Slash}}).wins && trace(level, {{4, Tilt::Backslash}}).wins);
    }

    void coloursMustMatch_data() {
        QTest::addColumn<bool>("wins");
        for (const char* row : {">..T", "l..T", "l..R", ">r.R", "lr.R", ">rrR", "6.TB", ">g.T"})
            QTest::newRow(row) << true;
        for (const char* row : {">..R", "L..R", "lg.G", ">rgG", "lg.T", ">.Rr", "6.RB"})
            QTest::newRow(row) << false;
    }

    void coloursMustMatch() {
        const QFETCH(bool, wins);
        QCOMPARE(trace(levelOf({QTest::currentDataTag(), "....", "....", "...."}), {}).wins, wins);
    }

    void aLoopOfLightEnds() {
        const Light light = trace(levelOf({".T..", ">S.\\", ".T..", ".\\./"}), {});
        QVERIFY(light.wins && light.beams.size() == 6);
    }

    void starsAndTheTimeBonusFollowTheTable() {
        for (const auto& [mirrors, stars] : {std::pair{4, 3}, {5, 2}, {6, 2}, {7, 1}})
            QCOMPARE(scoreFor(4, mirrors, 0, false).stars, stars);
        for (const auto& [time, points] : {std::pair{30000, 400},
                                           {30020, 350},
                                           {60000, 350},
                                           {60020, 325},
                                           {120000, 325},
                                           {120020, 300},
                                           {999999999, 300}})
            QCOMPARE(scoreFor(4, 4, time, false).points(), points);
        QCOMPARE(scoreFor(4, 4, 0, true), (Score{2, 0}));
        QCOMPARE(scoreFor(4, 7, 0, true), (Score{1, 0}));
    }

    void aTapPlacesTurnsAndRemoves() {
        Round round = roundOf({corner()});
        for (const Mirrors& board : {Mirrors{{5, Tilt::Slash}}, Mirrors{{5, Tilt::Backslash}}, Mirrors{}}) {
            round.apply({Tap, 5});
            QVERIFY(round.mirrors() == board);
        }
        for (const int cell : {2, 8, 15, -1, 16})
            QVERIFY(round.apply({Tap, cell}) == Events{Event::Refused});
        QVERIFY((round.apply({Tap, 10}) == Events{Event::Placed, Event::Lit, Event::Won}));
        QVERIFY(round.apply({Tap, 10}).empty() && round.isWon());
    }

    void aDragIsOneStepAndWinsOnlyWhenDropped() {
        Round round = roundOf({corner()});
        round.apply({Tap, 5});
        round.apply({Tap, 7});
        QVERIFY((round.apply({Slide, 5, 10}) == Events{Event::Moved, Event::Lit}) && !round.isWon());
        QVERIFY((round.apply({Slide, 10, 11}) == Events{Event::Moved, Event::Darkened}));
        for (const int taken : {7, 15})
            QVERIFY(round.apply({Slide, 11, taken}) == Events{Event::Refused});
        round.apply({Drop});
        round.apply({Clear});
        QVERIFY(round.mirrors().empty() && round.apply({Redo}) == Events{Event::Refused});
        for (const auto& [action, first] : {std::pair{Undo, 11}, {Undo, 5}, {Redo, 11}}) {
            round.apply({action});
            QCOMPARE(round.mirrors().front().cell, first);
        }
        round.apply({Slide, 11, 10});
        QCOMPARE(round.apply({Drop}).back(), Event::Won);
    }

    void fromAnyBoardTheHintsWin() {
        Random random(1);
        for (const Puzzle& puzzle : manyPuzzles()) {
            for (const int muddle : {0, 1, 2, 3, 5, 8, 20, 60, 400}) {
                Round round = roundOf({puzzle});
                for (int tap = 0; tap < muddle; ++tap)
                    round.apply({Tap, anyCell(round, random)});
                const std::size_t before = round.mirrors().size();
                for (std::size_t hints = 0; !round.isWon(); ++hints) {
                    QVERIFY2(hints < before + puzzle.solution.size() + 2, puzzle.code.c_str());
                    QVERIFY(round.apply({Hint}) == Events{Event::Hinted});
                    for (int taps = 0; round.state().hintCell >= 0; ++taps) {
                        QVERIFY(taps < 2);
                        round.apply({Tap, round.state().hintCell});
                    }
                }
                QVERIFY(muddle > 0 ||
                        (round.score() == Score{2, 0} && std::ssize(round.mirrors()) <= puzzle.par()));
            }
        }
    }

    void aHintBuildsOnThePupilsOwnWay() {
        Round round = roundOf({corner()});
        round.apply({Tap, 9});
        round.apply({Hint});
        QVERIFY(round.state().hintCell == 1 && round.hintedTilt() == Tilt::Slash);

        // Here the same mirror is a dead end.
        round = roundOf({{0, {".#T.", ".#..", ">...", ".#.."}, {{10, Tilt::Slash}}, {}}});
        round.apply({Tap, 9});
        round.apply({Hint});
        QVERIFY(round.state().hintCell == 9 && !round.hintedTilt());
    }

    void hintsTidyAwayWhatWouldCostAStar() {
        Round round = roundOf({corner()});
        for (const int cell : {0, 3, 4, 7, 12})
            round.apply({Tap, cell});
        while (!round.isWon()) {
            round.apply({Hint});
            round.apply({Tap, round.state().hintCell});
        }
        QVERIFY(round.mirrors().size() == 3 && round.score().stars == 2);
    }

    void hintsCanRunOutButOneShowingIsFree() {
        Round round = roundOf({.puzzle = campaign()[2].puzzle, .hintsLeft = 1});
        round.apply({Hint});
        QVERIFY(round.apply({Hint}) == Events{Event::Hinted});
        while (round.state().hintCell >= 0)
            round.apply({Tap, round.state().hintCell});
        QVERIFY(round.apply({Hint}) == Events{Event::Refused} && round.state().hintsLeft == 0);
    }

    void timeCostsNothingWithNoClocks() {
        for (const bool timed : {true, false}) {
            Round round = roundOf({.puzzle = corner(), .timed = timed});
            for (int step = 0; step < 1000; ++step)
                round.step();
            round.apply({Tap, 10});
            round.step();
            QCOMPARE(round.state().time, 20000);
            QCOMPARE(round.score().points(), timed ? 350 : 400);
        }
    }

    void aRoundCutAnywhereGoesOnAsIfUncut() {
        Random random(2);
        bool sound = true;
        const auto choose = [&](const Round& now) {
            sound = sound && now.level().holds(now.mirrors()) &&
                    std::ssize(now.state().boards.steps) <= History<Mirrors>::mostSteps;
            const Action action{random.chance(0.5)
                                    ? Tap
                                    : static_cast<Action::Kind>(random.between(0, static_cast<int>(Hint))),
                                anyCell(now, random), anyCell(now, random)};
            return [action](Round& each) { return std::array{each.apply(action), each.apply({Drop})}; };
        };
        const auto reload = [](const Round& now) { return roundOf(savedAndLoaded(now.state())); };
        for (const Puzzle& puzzle : manyPuzzles())
            QVERIFY(goesOnAsIfUncut(roundOf({puzzle}), puzzle.id == 20 ? 300 : 25, choose, reload) && sound);
    }

    void anUnsoundSaveIsRefused() {
        const std::vector<std::function<void(State&)>> faults{
            [](State& state) { state.puzzle.rows.pop_back(); },
            [](State& state) { state.puzzle.solution = {}; },
            [](State& state) {
                state.puzzle.rows[2] = ">..T";
                state.puzzle.rows[0] = "....";
            },
            [](State& state) { state.boards.at = 1; },
            [](State& state) { state.boards.steps = {{{2}}}; },
            [](State& state) { state.boards.steps = {{{5}, {5}}}; },
            [](State& state) { state.hintCell = 99; },
            [](State& state) { state.strayed = false; }};
        for (const auto& spoil : faults) {
            State state{corner()};
            spoil(state);
            QVERIFY(!Round::from(state));
        }
    }

    void theWorkshopsEditsAlwaysLeaveALevelWithACode() {
        Random random(3);
        Level level;
        for (int edit = 0; edit < 4000; ++edit) {
            const int cell = random.between(0, level.cellCount() - 1);
            if (edit % 200 == 0)
                level = resized(random.chance(0.3) ? Level() : level, random.between(leastSize, mostSize));
            else if (edit % 3 == 0)
                level = withPieceMoved(level, cell, random.between(0, level.cellCount() - 1));
            else
                level = edited(level, cell, static_cast<Kind>(random.between(0, 6)),
                               static_cast<Colour>(random.between(0, 3)));
            QVERIFY(levelOf(level.rows()) == level);
            QVERIFY(std::get<Level>(decode(codeOf(level))) == level &&
                    std::ssize(codeOf(level)) < longestCode);
        }
    }

    void aPieceTurnsAndThenGoes() {
        Level level(3);
        std::string seen;
        for (const Kind kind : {Kind::Source, Kind::Source, Kind::Source, Kind::Splitter, Kind::Splitter,
                                Kind::Target, Kind::Empty}) {
            level = edited(level, 0, kind, Colour::White);
            seen += level.at(0).letter();
        }
        QCOMPARE(seen, ">v.SZT.");
        QVERIFY(edited(level, 4, Kind::Source, Colour::Red) == level);
        const Level sources = levelOf({"...", "T.<", ".^."});
        QVERIFY((resized(sources, 4).rows() == Rows{"....", "T..<", "....", ".^.."}));
        QVERIFY((withPieceMoved(sources, 5, 1).rows() == Rows{".v.", "T..", ".^."}) &&
                withPieceMoved(sources, 5, 4) == sources);
    }

    void everySlipOfOneSymbolIsNoticed() {
        for (const Puzzle& puzzle : manyPuzzles()) {
            std::string code = puzzle.id % 2 == 0 ? puzzle.code : codeOf(levelOf(puzzle.rows));
            std::erase(code, '-');
            QVERIFY(!isTypo(code) && puzzle.code.size() == (puzzle.id > 0 ? 5U : 12U));
            for (std::size_t at = 0; at < code.size(); ++at) {
                for (const char symbol : codeAlphabet) {
                    QVERIFY(symbol == code[at] || isTypo(std::string(code).replace(at, 1, 1, symbol)));
                    QVERIFY(isTypo(std::string(code).insert(at, 1, symbol)));
                }
                std::string swapped = code;
                std::swap(swapped[at], swapped[(at + 1) % code.size()]);
                QVERIFY((swapped == code || isTypo(swapped)) && isTypo(std::string(code).erase(at, 1)) &&
                        isTypo(code.substr(0, at)));
            }
        }
    }

    void codesForgiveCaseGapsAndLookalikes() {
        const Level level = levelOf(corner().rows);
        QCOMPARE(QString::fromStdString(codeOf(level)), "155V-B7DX-9");
        for (const Puzzle& puzzle : manyPuzzles()) {
            const QString sloppy = QString::fromStdString(puzzle.code)
                                       .toLower()
                                       .replace('-', ' ')
                                       .replace('0', 'o')
                                       .replace('1', 'l');
            QVERIFY(decode(sloppy.toStdString()) == decode(puzzle.code));
        }
        QCOMPARE(std::get<CodeFault>(decode(" - ")), CodeFault::Empty);
        QCOMPARE(std::get<CodeFault>(decode("ABU1")), CodeFault::ForeignCharacter);
        int later = 0;
        for (int check = 0; check < 32768; ++check) {
            const std::string tail{codeAlphabet[check >> 10], codeAlphabet[(check >> 5) & 31],
                                   codeAlphabet[check & 31]};
            later += std::get<CodeFault>(decode("Z" + tail)) == CodeFault::FromALaterVersion ? 1 : 0;
            // A true check on a body that is no level.
            QVERIFY(isTypo("0ZZZZ7" + tail) && isTypo("G1" + tail));
        }
        QVERIFY(later > 0);
    }

    void filesAreReadAsEditorsAndSpreadsheetsSaveThem() {
        const QString plain = "..T.\n....\n>...\n...#\n";
        const auto encoded = [&](QStringEncoder::Encoding encoding,
                                 QStringEncoder::Flags flags) -> QByteArray {
            return QStringEncoder(encoding, flags)(plain);
        };
        for (const QByteArray& bytes :
             {plain.trimmed().toUtf8(), QString(plain).replace("\n", " \r\n\r\n").toUtf8(),
              QString(plain).replace('\n', '\r').toUtf8(),
              encoded(QStringEncoder::Utf8, QStringEncoder::Flag::WriteBom),
              encoded(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom),
              encoded(QStringEncoder::Utf16LE, {}), encoded(QStringEncoder::Utf16BE, {}),
              QByteArray("\n  . . t .\n  . . . .\n  > . . .\n  . . . #\n"),
              QByteArray(",,T,\n,,,\n>,,,\n,,,#\n"), QByteArray("\t\tT\t\n\t\t\t\n>\t\t\t\n\t\t\t#\n"),
              QByteArray("\"..T.\";\n\"....\";\n\">...\";\n\"...#\";\n"), QByteArray("..T.\n….\n>…\n…#"),
              QByteArray("..T.\n\x85.\n>\x85\n\x85#\n\x1a"), (plain + "\n2 2 /\n").toUtf8()}) {
            const LevelFile file = readLevel(bytes);
            QVERIFY2(file.level.rows() == corner().rows, bytes + file.refusal.toUtf8());
        }
    }

    void aMalformedFileIsToldWhy() {
        for (const auto& [bytes, cause] : std::initializer_list<std::pair<QByteArray, QString>>{
                 {"", "This has 0"},
                 {QByteArray(">T.\n").repeated(17), "3 to 16 rows"},
                 {">..\n..\nT..", "row 2 has 2 cells"},
                 {">...\n....\nT...", "3 rows, but row 1 has 4"},
                 {">..\n.é.\nT..", "“é” in row 2, column 2"},
                 {">..\n.\x01.\nT..", "U+0001"},
                 {"...\n.>.\nT..", "row 2, column 2 (counting from 1) must be on the edge"},
                 {"<..\n...\nT..", "fire inward"},
                 {"...\n...\nT..", "needs a laser"},
                 {">..\n...\n...", "needs a crystal"},
                 {QByteArray(70000, '.'), "too big"}})
            QVERIFY2(readLevel(bytes).refusal.contains(cause), qPrintable(readLevel(bytes).refusal));
    }
};

NUMBERYARD_SUITE(PhotonRulesTest)
#include "photon_rules_test.moc"
