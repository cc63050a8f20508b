#include "kit/model/bench.h"
#include "kit/model/marker_line.h"
#include "kit/samples.h"
#include "support/suite.h"

#include <QQuickWindow>
#include <QSignalSpy>

using namespace Qt::StringLiterals;

namespace numberyard::test {
namespace {

enum ToolNumber : std::uint8_t {
    TenFrames,
    PartAndWhole,
    NumberLine,
    CounterArray,
    BaseTen,
    FractionBars,
    BarModel
};

constexpr QSize benchSize(1500, 480);

void sendMouse(QQuickItem& item, QEvent::Type type, QPointF at) {
    QMouseEvent event(type, at, at, Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QCoreApplication::sendEvent(&item, &event);
}

void dragOn(QQuickItem& item, QPointF from, QPointF to) {
    sendMouse(item, QEvent::MouseButtonPress, from);
    sendMouse(item, QEvent::MouseButtonRelease, to);
}

void tapOn(QQuickItem& item, QPointF at) {
    dragOn(item, at, at);
}

// Of that amount's piece, counting from 1.
QPointF spotOf(const kit::Bench& bench, std::size_t amount, std::size_t piece) {
    return bench.places().at(amount).at(piece - 1).center();
}

QList<int> countsOn(const kit::Bench& bench) {
    QList<int> counts;
    for (const kit::Dial& dial : bench.dials())
        counts << dial.count;
    return counts;
}

kit::QuestionView withModel(Figure model) {
    return {Question(allStations().front(), {.text = "?", .answer = 1, .model = std::move(model)})};
}

// The digits along the foot of a chart.
QString footOf(kit::Bench& bench) {
    const kit::Scene scene = bench.face()->scene();
    const auto levelOf = [](const kit::Scene::Words& words) { return qRound(words.box.center().y()); };
    const int foot = levelOf(std::ranges::max(scene.words(), {}, levelOf));
    QStringList digits;
    for (const kit::Scene::Words& words : scene.words()) {
        if (levelOf(words) == foot)
            digits << words.text;
    }
    return digits.join(u' ');
}

struct SizedBench : kit::Bench {
    SizedBench() { setSize(benchSize); }

    explicit SizedBench(ToolNumber number) : SizedBench() {
        setTool(number);
        clear();
    }
};

} // namespace

class KitHandlingTest : public Suite {
    Q_OBJECT

private slots:
    static void everyModelIsBuiltByATouchForEachAmount_data() {
        QTest::addColumn<QSizeF>("size");
        QTest::addColumn<bool>("outlined");
        QTest::newRow("outlined") << QSizeF(benchSize) << true;
        QTest::newRow("bare, in portrait") << QSizeF(700, 520) << false;
    }

    static void everyModelIsBuiltByATouchForEachAmount() {
        QFETCH(const QSizeF, size);
        QFETCH(const bool, outlined);
        for (const Question& question : samplesOfEveryTopic(3, 1)) {
            kit::Bench bench;
            bench.setSize(size);
            bench.setOutlined(outlined);
            bench.setQuestion({question});
            const auto loose = std::ranges::count_if(question.parts().model.amounts, [](const Amount& each) {
                return !each.given && each.count > 0;
            });
            for (qsizetype touch = 0; touch < loose; ++touch) {
                QVERIFY2(!bench.isBuilt() && bench.contains(bench.nextSpot()), qPrintable(tagOf(question)));
                tapOn(bench, bench.nextSpot());
            }
            QVERIFY2(bench.isBuilt() && !bench.dials().isEmpty(), qPrintable(tagOf(question)));
        }
    }

    static void everyModelIsBuiltWithItsDials() {
        for (const Question& question : samplesOfEveryTopic(2, 2)) {
            SizedBench bench;
            bench.setQuestion({question});
            const std::vector<Amount>& amounts = question.parts().model.amounts;
            int pieces = 0;
            for (const Amount& amount : amounts)
                pieces += amount.given ? 0 : amount.count;
            for (; pieces > 0; --pieces) {
                const QList<kit::Dial> dials = bench.dials();
                const auto dial = std::ranges::find_if(dials, [&amounts](const kit::Dial& each) {
                    return each.count < amounts.at(static_cast<std::size_t>(each.amount)).count;
                });
                QVERIFY2(!bench.isBuilt() && dial != dials.end(), qPrintable(tagOf(question)));
                bench.add(dial->amount, 1);
            }
            QVERIFY2(bench.isBuilt(), qPrintable(tagOf(question)));
            bench.clear();
            QVERIFY(!bench.isBuilt());
        }
    }

    static void aSumIsNotBuiltUntilTenOnesAreMadeATen() {
        using enum Amount::Tone;
        SizedBench bench;
        bench.setQuestion(withModel({.kind = Figure::Kind::Regrouping,
                                     .amounts = {{10, 4, First, 0, true},
                                                 {1, 7, First, 0, true},
                                                 {1, 6, Second, 1},
                                                 {10, 1, Third, 2}},
                                     .sign = '+'}));
        bench.add(3, 1);
        QCOMPARE(footOf(bench), u"4 7"_s);
        tapOn(bench, spotOf(bench, 2, 6));
        QCOMPARE(footOf(bench), u"4 13"_s);
        QVERIFY(!bench.isBuilt());
        // Any counter of the full ten will do.
        tapOn(bench, spotOf(bench, 1, 2));
        QCOMPARE(footOf(bench), u"5 3"_s);
        QVERIFY(bench.isBuilt());
        bench.add(2, -1);
        QCOMPARE(footOf(bench), u"4 12"_s);
    }

    static void onesAreTakenOnlyOnceATenIsBrokenEvenAcrossAZero() {
        using enum Amount::Tone;
        SizedBench bench;
        bench.setQuestion(withModel({.kind = Figure::Kind::Regrouping,
                                     .amounts = {{100, 3, First, 0, true},
                                                 {10, 0, First, 0, true},
                                                 {1, 2, First, 0, true},
                                                 {100, 1, Third, 2},
                                                 {10, 1, Third, 2},
                                                 {1, 5, TakenAway, 1}},
                                     .sign = '-'}));
        bench.add(5, 1);
        bench.add(4, 1);
        tapOn(bench, spotOf(bench, 5, 5));
        QCOMPARE(footOf(bench), u"3 0 2"_s);
        tapOn(bench, spotOf(bench, 3, 1));
        QCOMPARE(footOf(bench), u"2 10 2"_s);
        tapOn(bench, spotOf(bench, 5, 5));
        QCOMPARE(footOf(bench), u"2 9 12"_s);
        tapOn(bench, spotOf(bench, 5, 5));
        QCOMPARE(footOf(bench), u"2 9 7"_s);
        QVERIFY(bench.isBuilt());
        tapOn(bench, spotOf(bench, 3, 1));
        QCOMPARE(footOf(bench), u"3 0 2"_s);
    }

    static void aDialDoesNotNameWhatIsSought() {
        SizedBench bench;
        bench.setQuestion(withModel({Figure::Kind::Bars, {{.unit = 25, .count = 4, .sought = true}}}));
        QCOMPARE(bench.dials().first().unit, u"?"_s);
    }

    static void oneTooManyIsNotBuiltAndComesOffAgain() {
        SizedBench bench;
        bench.setQuestion(withModel({.kind = Figure::Kind::Frames,
                                     .amounts = {{1, 4, {}, 0, true}, {1, 3, Amount::Tone::Second}},
                                     .to = 10}));
        const QSignalSpy handled(&bench, &kit::Bench::handled);
        dragOn(bench, spotOf(bench, 1, 1), spotOf(bench, 1, 4));
        QCOMPARE(countsOn(bench), QList{4});
        QVERIFY(!bench.isBuilt());
        tapOn(bench, spotOf(bench, 1, 4));
        QVERIFY(bench.isBuilt());
        QCOMPARE(handled.size(), 3);

        // What is given stays, and so does everything when an amount is named that is not there.
        for (const int amount : {0, 2, -1})
            bench.add(amount, -1);
        bench.exchange();
        bench.resize(1, 1);
        QVERIFY(bench.isBuilt());
        QCOMPARE(handled.size(), 3);
    }

    static void piecesTooSmallForAFingerComeAndGoTogether() {
        SizedBench bench;
        bench.setQuestion(
            withModel({Figure::Kind::Line, {{10, 3}, {1, 6, Amount::Tone::Second}}, 0, 100, 10}));
        tapOn(bench, spotOf(bench, 1, 1));
        QCOMPARE(countsOn(bench), QList({0, 6}));
        tapOn(bench, spotOf(bench, 1, 1));
        tapOn(bench, spotOf(bench, 0, 1));
        QCOMPARE(countsOn(bench), QList({1, 0}));
    }

    static void aDragGoesOnIntoTheNextAmountAndBack() {
        SizedBench bench;
        bench.setQuestion(
            withModel({Figure::Kind::Line, {{-1, 3}, {-1, 3, Amount::Tone::Second}}, -4, 4, 8, 3}));
        dragOn(bench, spotOf(bench, 0, 1), spotOf(bench, 1, 3));
        QVERIFY(bench.isBuilt());
        bench.clear();
        sendMouse(bench, QEvent::MouseButtonPress, spotOf(bench, 0, 1));
        sendMouse(bench, QEvent::MouseMove, spotOf(bench, 1, 2));
        QCOMPARE(countsOn(bench), QList({3, 2}));
        sendMouse(bench, QEvent::MouseButtonRelease, spotOf(bench, 0, 2));
        QCOMPARE(countsOn(bench), QList({2, 0}));
    }

    static void twoFingersEachKeepTheirAmount() {
        QQuickWindow window;
        window.resize(benchSize);
        SizedBench bench(FractionBars);
        bench.setParentItem(window.contentItem());
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto at = [&bench](std::size_t amount, std::size_t piece) {
            return spotOf(bench, amount, piece).toPoint();
        };

        QTest::touchEvent(&window, screen.get()).press(0, at(0, 1)).press(1, at(1, 1));
        QTRY_COMPARE(bench.reading(), u"1/4 > 1/8"_s);
        // The first strays on to the other bar, and still fills its own.
        QTest::touchEvent(&window, screen.get()).move(0, at(1, 3)).move(1, at(1, 7));
        QTRY_COMPARE(bench.reading(), u"2/4 < 7/8"_s);
        QTest::touchEvent(&window, screen.get()).release(0, at(1, 3)).stationary(1);
        QTest::touchEvent(&window, screen.get()).release(1, at(1, 4));
        QTRY_COMPARE(bench.reading(), u"2/4 = 4/8"_s);
    }

    static void eachToolReadsWhatIsTouched_data() {
        QTest::addColumn<int>("tool");
        QTest::addColumn<QString>("atFirst");
        QTest::addColumn<QString>("touched");
        QTest::newRow("ten-frames") << +TenFrames << "8 + 5 = 13" << "2 + 3 = 5";
        QTest::newRow("part-whole") << +PartAndWhole << "3 + 4 = 7" << "2 + 3 = 5";
        QTest::newRow("number line") << +NumberLine << "30 + 5 = 35" << "20 + 3 = 23";
        QTest::newRow("array") << +CounterArray << "5 * 4 + 2 * 4 = 28" << "2 * 4 + 3 * 4 = 20";
        QTest::newRow("blocks") << +BaseTen << "100 + 30 + 4 = 134" << "2000 + 300 = 2300";
        QTest::newRow("fraction bars") << +FractionBars << "3/4 > 5/8" << "2/4 > 3/8";
        QTest::newRow("bar model") << +BarModel << "3 * 4 = 4 * 3" << "2 * 4 < 3 * 3";
    }

    static void eachToolReadsWhatIsTouched() {
        QFETCH(const int, tool);
        SizedBench bench;
        bench.setTool(tool);
        QTEST(bench.reading(), "atFirst");
        bench.clear();
        QVERIFY(bench.reading().startsWith(u'0'));
        tapOn(bench, spotOf(bench, 0, 2));
        tapOn(bench, spotOf(bench, 1, 3));
        QTEST(bench.reading(), "touched");
        QVERIFY(!bench.isBuilt());
    }

    static void aLaterAmountGivesWayOnAFullTool() {
        SizedBench frames(TenFrames);
        frames.add(1, 99);
        frames.add(0, 14);
        QCOMPARE(frames.reading(), u"14 + 6 = 20"_s);
        SizedBench array(CounterArray);
        array.add(1, 99);
        array.add(0, 10);
        QCOMPARE(array.reading(), u"10 * 4 + 2 * 4 = 48"_s);
    }

    static void aUnitGoesRoundAndWhatNoLongerFitsComesOff() {
        SizedBench bench(FractionBars);
        bench.add(0, 4);
        bench.resize(0, -1);
        QCOMPARE(bench.reading(), u"3/3 > 0"_s);
        bench.resize(0, -3);
        QCOMPARE(bench.reading(), u"3/12 > 0"_s);
        SizedBench array;
        array.setTool(CounterArray);
        array.resize(0, 2);
        QCOMPARE(array.reading(), u"5 * 6 + 2 * 6 = 42"_s);
    }

    static void tenBlocksAreExchangedForOne() {
        SizedBench bench(BaseTen);
        bench.add(3, 9);
        QVERIFY(!bench.isExchangeable());
        // The tenth makes room for ten more, which moves the places under the finger.
        tapOn(bench, spotOf(bench, 3, 10));
        QCOMPARE(countsOn(bench), QList({0, 0, 0, 10}));
        bench.add(3, 3);
        QVERIFY(bench.isExchangeable());
        bench.exchange();
        QCOMPARE(bench.reading(), u"10 + 3 = 13"_s);
        QVERIFY(!bench.isExchangeable());
    }

    static void theMarkerSnapsToTheNearestPlace() {
        int lines = 0;
        for (const Question& question : samplesOfEveryTopic(3, 3)) {
            if (question.input() != AnswerInput::Line)
                continue;
            ++lines;
            const Parts& parts = question.parts();
            kit::MarkerLine line;
            line.setSize({1200, 200});
            line.setQuestion({question});
            QCOMPARE(line.value(), QString());
            tapOn(line, {line.xOf(numberIn(parts.answer).value_or(0)), 30});
            QVERIFY2(question.accepts(line.value().toStdString()), qPrintable(tagOf(question)));
            const Fraction second = parts.shown.from + parts.snap;
            for (const auto& [off, lands] :
                 {std::pair{Fraction(2, 5), second}, {{-2, 5}, second}, {{3, 5}, second + parts.snap}}) {
                tapOn(line, {line.xOf(second + (parts.snap * off)), 170});
                QVERIFY2(numberIn(line.value().replace(u'_', u' ').toStdString()) == lands,
                         qPrintable(tagOf(question)));
            }
            dragOn(line, {600, 100}, {5000, -300});
            QVERIFY(numberIn(line.value().toStdString()) == parts.shown.to);
        }
        QVERIFY(lines > 20);
    }

    static void theMarkerIsNudgedFromTheMiddleAndStopsAtTheEnds() {
        const auto onALine = [](int answer) -> kit::QuestionView {
            const Figure shown{
                .kind = Figure::Kind::Line, .from = 20, .to = 30, .divisions = 10, .quiet = true};
            return {Question(allStations().front(),
                             {.text = answer, .answer = answer, .shown = shown, .snap = 1})};
        };
        kit::MarkerLine line;
        line.setSize({1200, 200});
        line.nudge(1);
        QCOMPARE(line.value(), QString());
        line.setQuestion(onALine(27));
        QStringList values;
        for (const int by : {1, 1, -2, 99, 1, -99}) {
            line.nudge(by);
            values << line.value();
        }
        QCOMPARE(values.join(u' '), u"25 26 24 30 30 20"_s);
        // The label of an end is under the place that the marker takes for it.
        const kit::Scene scene = line.face()->scene();
        NUMBERYARD_NEAR(scene.words().back().box.center().x(), line.xOf(30), 0.01);
        line.setQuestion(onALine(22));
        QCOMPARE(line.value(), QString());
    }
};

NUMBERYARD_SUITE(KitHandlingTest)

} // namespace numberyard::test

#include "kit_handling_test.moc"
