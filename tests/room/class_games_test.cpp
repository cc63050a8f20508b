#include "games/algebra/model/show_line.h"
#include "games/photon/model/show_mirrors.h"
#include "games/photon/rules/solver.h"
#include "games/soroban/model/show_number.h"
#include "games/squad/model/pairs_model.h"
#include "games/squad/model/seat_model.h"
#include "support/suite.h"
#include "window/pretend_room.h"

using namespace numberyard;
using namespace numberyard::test;

// The two halves of class games, with the test as the link between them.
class ClassGamesTest : public Suite {
    Q_OBJECT

    static void tell(ShowMeBoard& board, const QString& pupil, const QString& given) {
        board.hear(pupil,
                   snapshot::save(ShowMeReport{board.partFor(pupil)["run"].toInt(), given.toStdString()}));
    }

    static QString barsOf(const ShowMeBoard& board) {
        QStringList bars;
        for (const Showing& bar : board.spread())
            bars << QString("%1:%2%3").arg(bar.text).arg(bar.count).arg(bar.correct ? "*" : "");
        return bars.join(' ');
    }

    static squad::SeatPart partOf(const squad::PairsModel& pairs, const QString& pupil) {
        return snapshot::load<squad::SeatPart>(pairs.partFor(pupil)).value_or(squad::SeatPart{});
    }

private slots:
    void theTrueAnswerKeepsItsBarAndNonsenseGetsNone() {
        const PretendBoard room;
        soroban::NumberBoard board(room.context, {{"digits", {"3"}}});
        board.advance();
        const QString number = board.property("number").toString();
        for (int pupil = 0; pupil < 16; ++pupil)
            tell(board, QString::number(pupil), QString::number(1 + (pupil / 2)));
        tell(board, "ada", number);
        tell(board, "bo", "<b>rude</b>");
        board.advance();
        QCOMPARE(barsOf(board), "1:2 2:2 3:2 4:2 5:2 " + number + ":1 :6");
        board.advance();
        QCOMPARE(barsOf(board), "1:2 2:2 3:2 4:2 5:2 " + number + ":1* :6");
    }

    void aLineIsJudgedAndTimedOnTheDeviceButNotWhileTheClassIsHeld() {
        PretendBoard room;
        QList<Attempt> attempts;
        connect(&room.records, &Records::answered, this,
                [&](const QString&, const Attempt& attempt) { attempts << attempt; });
        GameContext context = room.context;
        context.records = GameRecords::of(room.records, room.pupil("Ada"), room.classroom.current(), {});
        room.settle();
        algebra::LineSeat seat(context);
        int run = 0;
        const auto write = [&](const QString& line) {
            seat.follow({{"run", ++run}, {"equation", "3X+5=20"}});
            room.ticker.advance(3000);
            seat.setHeld(true);
            room.ticker.advance(60000);
            seat.setHeld(false);
            for (const QChar symbol : line)
                seat.typeText(symbol);
            seat.submit();
            return seat.stage();
        };
        using enum ShowMeSeat::Stage;
        for (const char* unfinished : {"3x+5=20", "3x=", "15=15"})
            QCOMPARE(write(unfinished), Answering);
        for (const char* line : {"3x=15", "3x=25", "x=5", "3x+6=21"})
            QCOMPARE(write(line), Closed);
        QCOMPARE(attempts.size(), 3);
        QCOMPARE(attempts[0], (Attempt{TopicId::SolvingWithWorking, "3X+5=20", "3X=15", true, false, 3000}));
        QVERIFY(!attempts[1].right && !attempts[1].slip.empty());
        QCOMPARE(attempts[2].topic, TopicId::SolvingWithoutWorking);
    }

    void aSpareMirrorMakesNoOtherSolution() {
        using namespace photon;
        PretendBoard room;
        MirrorBoard board(room.context, {});
        board.advance();
        NUMBERYARD_UNTIL((room.settle(), board.stage() == ShowMeBoard::Stage::Asking));
        const Puzzle puzzle = snapshot::load<Puzzle>(board.partFor("ada")).value_or(Puzzle{});
        const Level level = std::get<Level>(Level::fromRows(puzzle.rows));
        QString cells(level.cellCount(), '.');
        tell(board, "unsolved", cells);
        for (const Mirror& mirror : puzzle.solution)
            cells.replace(mirror.cell, 1, snapshot::textOf(mirror.tilt));
        tell(board, "ada", cells);
        const std::vector<int> lit = trace(level, puzzle.solution).path;
        const std::vector<int> empty = level.cellsOf(Kind::Empty);
        cells[*std::ranges::find_if(empty, [&](int cell) { return std::ranges::count(lit, cell) == 0; })] =
            '/';
        tell(board, "bo", cells);
        board.advance();
        board.advance();
        QCOMPARE(barsOf(board), board.solution() + ":2*");
    }

    void aRepeatedOrLateActionDoesNothing() {
        using namespace squad;
        const PretendBoard room;
        PairsModel pairs(room.context, {{"rules", {"classic"}}});
        for (const char* pupil : {"ada", "bo"})
            pairs.hear(pupil, {});
        pairs.start();
        const auto say = [&](const char* pupil, int number, int moment, Action action) {
            pairs.hear(pupil, snapshot::save(squad::SeatReport{1, number, moment, action}));
            return partOf(pairs, pupil).sight;
        };
        const Sight shuffled = say("ada", 1, 0, Action::reshuffle(Side::Red));
        QVERIFY(say("ada", 1, 0, Action::reshuffle(Side::Red)) == shuffled);
        QVERIFY(say("ada", 2, 7, Action::reshuffle(Side::Red)) == shuffled);
        QVERIFY(say("ada", 3, 0, Action::reshuffle(Side::Red)) != shuffled);
        for (const View::Fighter& fighter : partOf(pairs, "bo").sight.view.fighters)
            QCOMPARE(fighter.role.has_value(), fighter.side == Side::Red);
        for (const FighterCard& card : pairs.watched()->cards())
            QCOMPARE(card.pose, "hidden");
    }

    void nobodySeesASideBySigningInAsItsPlayer() {
        const PretendBoard room;
        squad::PairsModel pairs(room.context, {});
        for (const char* pupil : {"ada", "bo"})
            pairs.hear(pupil, {});
        pairs.start();
        QVERIFY(pairs.admits("ada", "adas", {"adas"}) && pairs.admits("bo", "bos", {"bos"}));
        QVERIFY(!pairs.admits("bo", "spare", {"spare", "bos"}));
        // Not even once Bo's own has gone. He can still go on from any other.
        QVERIFY(!pairs.admits("bo", "adas", {"adas"}));
        QVERIFY(pairs.admits("bo", "spare", {"adas", "spare"}));
    }

    void theComputerStandsInUntilARivalIsBackAndLatecomersArePaired() {
        using namespace squad;
        PretendBoard room;
        PairsModel pairs(room.context, {});
        for (const char* pupil : {"ada", "bo"})
            pairs.hear(pupil, {});
        pairs.start();
        pairs.miss("bo");
        pairs.hear("cy", {});
        room.ticker.advance(PairsModel::patience / 2);
        QVERIFY(partOf(pairs, "ada").sight.view.awaited[Side::Blue]);
        QCOMPARE(partOf(pairs, "cy").match, 0);
        pairs.hear("di", {});
        room.ticker.advance(PairsModel::patience);
        QCOMPARE(partOf(pairs, "cy").rival, "di");
        QVERIFY(partOf(pairs, "ada").rival.isEmpty() && !partOf(pairs, "ada").sight.view.awaited[Side::Blue]);
        pairs.hear("bo", {});
        QCOMPARE(partOf(pairs, "ada").rival, "bo");
        QCOMPARE(partOf(pairs, "bo").match, 1);
    }
};

NUMBERYARD_SUITE(ClassGamesTest)
#include "class_games_test.moc"
