#include "games/algebra/rules/reckoning.h"
#include "games/algebra/window/algebra_player.h"
#include "games/algebra/words/play_words.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::algebra;
using namespace numberyard::test;

namespace {

// What is drawn on a pan, such as "box x, weight 3".
QString thingsOn(const AppFixture& app, int side) {
    QStringList things;
    for (const QQuickItem* thing :
         visibleItems(findAll(app.item("firstBench"), QString("pan-%1").arg(side)).first())) {
        if (thing->objectName().startsWith("load-") && thing->objectName() != "load-tray")
            things << thing->objectName().mid(5) + ' ' + thing->property("label").toString();
    }
    return things.join(", ");
}

// By reading the labels and the latest line from the screen, and giving each letter a value.
bool balanceShowsTheLine(const AppFixture& app, QChar letter) {
    const auto plain = [letter](QString text) {
        return notationOf(text.replace(letter, 'X').replace(u'−', '-').toStdU32String());
    };
    const auto line = piecesOfLine(
        plain(findAll(app.item("firstBench"), "bench-line").first()->property("text").toString()));
    const Letters letters{{'X', 1.75}, {'y', 4.5}};
    return std::ranges::all_of(std::array{0, 1}, [&](int side) {
        double weight = 0;
        for (const QString& thing : thingsOn(app, side).split(", ", Qt::SkipEmptyParts))
            weight += reckon(plain(thing.section(' ', 1)), letters);
        return std::abs(weight - reckon(line.at(static_cast<std::size_t>(side)), letters)) < 1e-7;
    });
}

// A newcomer, who touches only what the screen points at.
void touchWhatIsMarked(AppFixture& app) {
    for (int waited = 0; waited < 20; ++waited) {
        for (const QQuickItem* item : visibleItems(app.item("playScreen"))) {
            if (item->objectName() == "cue" || item->property("pointedAt").toBool()) {
                app.tapAt(boundsOf(item).center());
                app.advance(300);
                return;
            }
        }
        app.advance(100);
    }
    throw std::runtime_error("nothing is marked");
}

} // namespace

class ChaptersPlayTest : public Suite {
    Q_OBJECT

private slots:
    void aProblemOfEachChapterIsFinished_data() {
        QTest::addColumn<int>("place");
        QTest::addColumn<Input>("input");
        for (const Chapter chapter : allChapters())
            QTest::newRow(std::string(nameOf(chapter)).c_str()) << static_cast<int>(chapter) << Input::Touch;
        for (const Chapter chapter : {Chapter::Formulae, Chapter::Pairs})
            QTest::addRow("keyboard, %s", std::string(nameOf(chapter)).c_str())
                << static_cast<int>(chapter) << Input::Keyboard;
    }

    // The lesson, and then a problem that has been drawn.
    void aProblemOfEachChapterIsFinished() {
        const QFETCH(int, place);
        const QFETCH(Input, input);
        const auto chapter = static_cast<Chapter>(place);
        AppFixture app({.input = input});
        AlgebraPlayer player(app);
        player.openLevels();
        player.openChapter(chapter);
        player.solve();
        player.awaitResults();
        app.press("resultsMain");
        QVERIFY(!player.round().isGuided() && !app.shows("cue"));
        player.reach(Course::Stage::Moving);
        for (player.followCue(); player.state().course.stage != Course::Stage::Turning; player.followCue()) {
            app.advance(1000);
            QVERIFY(balanceShowsTheLine(app, letterOf(player.round())));
        }
        player.solve();
        QVERIFY(app.shows("lockKey") && app.shows("bench-proof"));
        player.awaitResults();
        QCOMPARE(app.item("stars")->property("landed").toInt(), 3);
        const std::vector<Attempt> answers = app.recordsOf(guestPupil)->recentAnswers();
        QVERIFY(answers.size() == 2 && answers[0].helped && !answers[1].helped && answers[1].right);
        QCOMPARE(answers[1].topic, topicFor(chapter));
        app.press("resultsMenu");
        QCOMPARE(player.model().decks()->chapterCards()[place].solved, 1);
        QVERIFY(app.shows("chapter-pairs"));
    }

    void theScreenAloneTeachesAnEquationWithABracket() {
        AppFixture app;
        AlgebraPlayer player(app);
        player.openLevels();
        player.openChapter(Chapter::BothSides);
        QCOMPARE(app.text("bench-line"), "3(x + 2) = x + 14");
        QCOMPARE(thingsOn(app, 0), "box x, weight 2, box x, weight 2, box x, weight 2");
        QStringList told;
        while (!player.round().isSolved()) {
            told << app.text("advice").section(':', 0, 0);
            touchWhatIsMarked(app);
        }
        told.removeDuplicates();
        QCOMPARE(told, QStringList(
                           {"What stands before a bracket multiplies all that is in it. Tap “Multiply out”.",
                            "x is on both sides, and must leave one of them. Take x from both sides",
                            "Taking away undoes adding. Take 6 from both sides",
                            "Dividing undoes multiplying. Divide both sides by 2",
                            "Your answer is the key. Try it in the first line."}));
        QStringList proof;
        for (const QQuickItem* line : findAll(app.item("firstBench"), "bench-proof"))
            proof << line->property("text").toString();
        proof.sort();
        QCOMPARE(proof, QStringList({"18 = 18", "3(4 + 2) = 4 + 14"}));
    }

    void aTermIsDraggedAcrossFromTheBalanceOrFromTheLine() {
        AppFixture app({.size = {1280, 800}});
        AlgebraPlayer player(app);
        player.openLevels();
        player.openChapter(Chapter::Negatives);
        const QPointF weight = boundsOf(findAll(app.item("pan-0"), "load-weight").first()).center();
        app.drag(weight, weight - QPointF(60, 0));
        QCOMPARE(app.text("bench-line"), "2x + 9 = 3");
        app.drag(weight, app.centre("pan-1"));
        QCOMPARE(app.text("bench-line"), "2x = −6");
        QCOMPARE(thingsOn(app, 1), "balloon −6");
        const QPointF middle = app.centre("bench-line");
        app.drag(middle - QPointF(80, 0), middle + QPointF(90, 0));
        QCOMPARE(app.text("bench-line"), "x = −3");
    }

    void eachCharacterOfALineBelongsToItsOwnTerm() {
        AppFixture app;
        AlgebraPlayer player(app);
        player.openLevels();
        player.openChapter(Chapter::LikeTerms);
        const BenchModel& bench = *player.model().route()->first();
        const QString line = app.text("bench-line");
        QStringList moves;
        for (int at = 0; at < line.size(); ++at) {
            if (line[at].isLetterOrNumber())
                moves << bench.noteFor(bench.handleAt(at));
        }
        QCOMPARE(moves.join(' '), "−2x −2x −3x −3x −4 −19 −19");
    }

    void aFalseLineIsAnsweredOnTheBalance() {
        AppFixture app;
        AlgebraPlayer player(app);
        player.openLevels();
        app.press("chapters");
        app.press("mode-write");
        player.openChapter(Chapter::Brackets);
        const QString equation = app.text("equation");
        player.take("(x+1)=90");
        app.press("check");
        QCOMPARE(accessibleName(app.item("pan-1")), "90");
        QCOMPARE(app.item("balance")->property("tilt"), 1);
        QCOMPARE(app.recordsOf(guestPupil)->recentAnswers().back().topic, topicFor(Chapter::Brackets));
        for (int symbol = 0; symbol < 8; ++symbol)
            app.hit("delete");
        app.advance(100);
        QCOMPARE(accessibleName(app.item("pan-0")) + " = " + accessibleName(app.item("pan-1")), equation);
    }

    void theBalanceFadesWithSkillAndComesBackWithHelp() {
        AppFixture app({.supports = {.calm = true}});
        AlgebraPlayer player(app);
        player.openLevels();
        player.openChapter(Chapter::OneStep);
        QList<int> fades;
        for (int problem = 0; problem <= ChapterRecord::mastery; ++problem) {
            fades << app.item("balance")->property("fade").toInt();
            player.solve();
            QCOMPARE(player.state().brief, problem > 0);
            player.awaitResults();
            app.press("resultsMain");
        }
        QCOMPARE(fades, QList({0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1}));
        QVERIFY(thingsOn(app, 0).isEmpty());
        app.press("hint");
        QVERIFY(!thingsOn(app, 0).isEmpty());
    }

    void aRestartResumesMidMove() {
        AppFixture app({.size = {800, 1280}});
        AlgebraPlayer player(app);
        player.openLevels();
        player.openChapter(Chapter::Pairs);
        for (int touch = 0; touch < 5; ++touch)
            player.followCue();
        app.press("pause");
        const State before = player.state();
        app.relaunch();
        app.press("game-algebra");
        QVERIFY(player.state() == before);
        app.press("resume");
        player.solve();
        QCOMPARE(player.model().summary().answer, "x = 4, y = 3");
    }

    void aTeachersLetterIsKeptAndTheEqualsSignsAreInAColumn() {
        AppFixture app({.size = {1280, 800}});
        AlgebraPlayer player(app);
        player.openLevels();
        player.playOwn("3(λ - 1) + 20 = λ/2 + 27");
        player.solve();
        QSet<QPair<int, int>> columns;
        for (int row = 0; row <= player.round().segments(); ++row) {
            QQuickItem* line = app.item(QString("row-%1").arg(row));
            QVERIFY(line->property("text").toString().contains(u'λ'));
            for (const QQuickItem* glyph : visibleItems(line)) {
                if (glyph->property("symbol") == "=")
                    columns.insert({qRound(boundsOf(glyph).center().x()), qRound(glyph->width())});
            }
        }
        QCOMPARE(columns.size(), 1);
    }
};

NUMBERYARD_SUITE(ChaptersPlayTest)
#include "chapters_play_test.moc"
