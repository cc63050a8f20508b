#include "kit/drawing/cards.h"
#include "kit/samples.h"
#include "school/words/question_words.h"
#include "support/suite.h"

using namespace Qt::StringLiterals;

namespace numberyard::test {
namespace {

constexpr QRectF numbersBox(0, 0, 1400, 420);

// A fraction gives its top and its bottom.
QStringList numeralsIn(std::string_view notation) {
    QStringList numerals;
    for (const Token& token : tokensOf(notation)) {
        for (const std::string& digits : {token.text, token.top, token.bottom, token.power}) {
            if (token.kind == Token::Kind::Number && !digits.empty() && digits != "?")
                numerals << digitsText(digits);
        }
    }
    return numerals;
}

QStringList textsIn(const kit::Scene& scene, std::optional<QColor> ink = {}) {
    QStringList texts;
    for (const kit::Scene::Words& words : scene.words()) {
        if (!ink || words.colour == ink)
            texts << words.text;
    }
    return texts;
}

kit::Scene sceneOf(const Figure& figure, std::string_view given = {}) {
    kit::Scene scene(4);
    kit::drawFigure(scene, figure, numbersBox, nullptr, given);
    return scene;
}

// Each line of the largest type, from the top, read from left to right.
QStringList largestLinesIn(const kit::Scene& scene) {
    std::vector<kit::Scene::Words> words = scene.words();
    const double largest = std::ranges::max(words, {}, &kit::Scene::Words::size).size;
    std::ranges::sort(words, {}, [](const kit::Scene::Words& each) { return each.box.center().x(); });
    std::map<int, QString> lines;
    for (const kit::Scene::Words& each : words) {
        if (each.size > 0.7 * largest)
            lines[qRound(each.box.center().y())] += each.text;
    }
    QStringList texts;
    for (const auto& [level, text] : lines)
        texts << text;
    return texts;
}

Fraction standingIn(const Figure& figure, int row) {
    Fraction total;
    for (const Amount& amount : figure.amounts)
        total = total + (amount.row == row && amount.tone != Amount::Tone::TakenAway ? amount.total() : 0);
    return total;
}

// What a figure of each kind must say, in the notation.
Term owedBy(const Figure& figure) {
    using enum Figure::Kind;
    Term owed;
    const auto owe = [&owed](const Term& number) { owed += ' ' + number; };
    for (const Amount& amount : figure.amounts) {
        if (amount.count == 0 || amount.tone == Amount::Tone::TakenAway)
            continue;
        if (figure.kind == Array || figure.kind == Area || figure.kind == PartWhole)
            owe(amount.total());
        if (figure.kind == Area && amount.row == 0)
            owe(amount.total() *
                std::ranges::find(figure.amounts.rbegin(), figure.amounts.rend(), 1, &Amount::row)->total());
        if (figure.kind == Blocks)
            owe(amount.unit);
        if (figure.kind == Strips && figure.denominator != 100)
            owe(standingIn(figure, amount.row) / amount.unit);
        if (figure.kind == Dots || figure.kind == Frames || figure.kind == PartWhole || figure.kind == Bars)
            owe(standingIn(figure, amount.row));
        if (figure.kind == Ruler)
            owe(say("# #", figure.totalOf(0),
                    figure.written(figure.totalOf(0) * figure.divisions / figure.to)));
        if (figure.kind == Rectangles)
            owe(figure.totalOf(amount.row));
        if (figure.kind == Line)
            owe(figure.written(figure.start) + ' ' + figure.written(figure.start + figure.totalOf(0)));
    }
    return owed;
}

QStringList missingFrom(const QStringList& drawn, std::string_view notation) {
    QStringList missing = numeralsIn(notation);
    missing.removeIf([&drawn](const QString& numeral) { return drawn.contains(numeral); });
    return missing;
}

Figure inColumns(Fraction first, char sign, Fraction second) {
    return {.kind = Figure::Kind::Columns,
            .amounts = {{first, 1}, {second, 1, Amount::Tone::Second, 1}},
            .sign = sign};
}

} // namespace

class KitNumbersTest : public Suite {
    Q_OBJECT

private slots:
    static void aQuestionShowsItsNumbersAndItsFigureDoesNotAnswerIt() {
        for (const Question& question : samplesOfEveryTopic(4, 1)) {
            const Parts& parts = question.parts();
            kit::Scene scene(4);
            kit::drawQuestion(scene, question, numbersBox, {}, true);
            QVERIFY2(missingFrom(textsIn(scene), parts.text).isEmpty(), qPrintable(tagOf(question)));
            // A line's scale and a chart's headings may hold the answer by chance, and a part-whole has its
            // sum's numbers.
            const Figure::Kind kind = parts.shown.kind;
            if (kind != Figure::Kind::Line && kind != Figure::Kind::Blocks)
                QVERIFY2(textsIn(sceneOf(parts.shown)).filter(QRegularExpression(u"\\d"_s)).size() ==
                             (kind == Figure::Kind::PartWhole ? 2 : 0),
                         qPrintable(tagOf(question)));
        }
    }

    static void theOutlinesInLearnDoNotPrintTheAnswer() {
        using enum Figure::Kind;
        QStringList telling;
        for (const Question& question : samplesOfEveryTopic(12, 4)) {
            const Parts& parts = question.parts();
            const Figure& model = parts.model;
            // A scale or a heading may hold the answer by chance, and so may a number that the question
            // gives.
            if ((model.kind != Bars && model.kind != Area && model.kind != Ruler) ||
                numeralsIn(parts.text).contains(digitsText(parts.answer)) ||
                std::ranges::count(parts.arguments, parts.answer) > 0 ||
                (model.kind == Ruler && numberIn(parts.answer) == 1))
                continue;
            const kit::Handling handling = handlingOf(model, false);
            kit::Scene scene(4);
            kit::drawFigure(scene, model, numbersBox, &handling);
            if (textsIn(scene).contains(digitsText(parts.answer)))
                telling << tagOf(question);
        }
        QVERIFY2(telling.isEmpty(), qPrintable(telling.join(u'\n')));
    }

    static void aDivisionIsBuiltFromItsChunksAndNotItsQuotient() {
        int divisions = 0;
        for (const Question& question : samplesOfEveryTopic(4, 5)) {
            const Figure& model = question.parts().model;
            if (model.kind != Figure::Kind::Area || question.parts().text.find(':') == std::string::npos)
                continue;
            const Fraction divisor = model.totalOf(1);
            QStringList expected{u"×"_s, digitsText(Term(divisor))};
            for (const Amount& amount : model.amounts) {
                if (amount.row == 0)
                    expected << u"?"_s << digitsText(Term(amount.total() * divisor));
            }
            const kit::Handling handling = handlingOf(model, false);
            kit::Scene scene(4);
            kit::drawFigure(scene, model, numbersBox, &handling);
            QVERIFY2(std::ranges::is_permutation(textsIn(scene), expected), qPrintable(tagOf(question)));
            ++divisions;
        }
        QVERIFY(divisions >= 28);
    }

    static void anOpenLineIsNearlyToScale() {
        const Figure line{Figure::Kind::Line, {{1, 5}, {10, 3, Amount::Tone::Second}}, 60, 110, 5, 65};
        const kit::Handling handling = handlingOf(line, true);
        for (const kit::Handling* handled : {&handling, static_cast<const kit::Handling*>(nullptr)}) {
            kit::Scene scene(4);
            const kit::Slots places = kit::drawFigure(scene, line, numbersBox, handled);
            const double five = (places[0].front() | places[0].back()).width();
            QVERIFY(places[1].front().width() > 1.5 * five);
        }
    }

    static void aCorrectionShowsItsStepsAndItsFiguresNumbers() {
        for (const Question& question : samplesOfEveryTopic(4, 2)) {
            const Correction correction = correctionOf(question, wrongAnswerTo(question));
            const QStringList missing =
                missingFrom(textsIn(sceneOf(correction.figure)), owedBy(correction.figure));
            QVERIFY2(missing.isEmpty(), qPrintable(tagOf(question) + u" lacks "_s + missing.join(u' ')));
            kit::Scene scene(4);
            kit::drawStrategy(scene, correction, numbersBox, 64);
            for (const Term& step : correction.steps)
                QVERIFY2(missingFrom(textsIn(scene), step).isEmpty(), qPrintable(tagOf(question)));
        }
    }

    static void onlyTheChildsAnswerIsRed() {
        int shown = 0;
        for (const Question& question : samplesOfEveryTopic(4, 3)) {
            QVERIFY(textsIn(sceneOf(correctionOf(question, "").figure), kit::colour::wrongInk).isEmpty());
            const Term given = wrongAnswerTo(question);
            const Figure figure = correctionOf(question, given).figure;
            const bool tagged = figure.kind == Figure::Kind::Line || figure.kind == Figure::Kind::Bars ||
                                figure.kind == Figure::Kind::Frames;
            if (!tagged || !figure.stray || figure.stray != numberIn(given) || figure.denominator != 0 ||
                given.size() > 9)
                continue;
            const QStringList red = textsIn(sceneOf(figure, given), kit::colour::wrongInk);
            QVERIFY2(missingFrom(red, given).isEmpty(),
                     qPrintable(tagOf(question) + u" has "_s + red.join(u' ')));
            ++shown;
        }
        QVERIFY(shown > 200);
    }

    static void aWrongFractionIsShownAsItWasWritten() {
        const Figure bar{
            .kind = Figure::Kind::Strips, .amounts = {{{1, 4}, 3}}, .to = 1, .stray = Fraction(1, 3)};
        QCOMPARE(textsIn(sceneOf(bar, "2/6"), kit::colour::wrongInk), QStringList({u"2"_s, u"6"_s}));
    }

    static void aNumberThatTheChildCannotTraceIsNotCalledTheirs() {
        Correction correction{
            {}, {.kind = Figure::Kind::Bars, .amounts = {{7, 8}}, .stray = 48}, {"56 : 8 = 7"}};
        const auto redAfter = [&correction](std::string_view given) {
            kit::Scene scene(4);
            kit::drawStrategy(scene, correction, numbersBox, 64, given);
            return textsIn(scene, kit::colour::wrongInk);
        };
        QCOMPARE(redAfter("48"), QStringList{u"48"_s});
        QCOMPARE(redAfter("6"), QStringList());
        correction.tried = "6 * 8 = 48";
        QCOMPARE(redAfter("6"), QStringList{u"48"_s});
    }

    static void aChartReadsAsItsNumber() {
        const Figure chart{Figure::Kind::Blocks, {{1000, 4}, {100, 0}, {10, 7}, {1, 2}}};
        QCOMPARE(largestLinesIn(sceneOf(chart)).last(), u"4072"_s);
    }

    static void writtenMethodsAreWorkedRightly_data() {
        QTest::addColumn<QStringList>("drawn");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("small");
        const auto add = [](const char* name, const Figure& figure, const QString& lines,
                            const QString& small) {
            const kit::Scene scene = sceneOf(figure);
            const double largest = std::ranges::max(scene.words(), {}, &kit::Scene::Words::size).size;
            QStringList notes;
            for (const kit::Scene::Words& words : scene.words()) {
                if (words.size < 0.7 * largest)
                    notes << words.text;
            }
            QTest::newRow(name) << QStringList{largestLinesIn(scene).join(u' '), notes.join(u' ')} << lines
                                << small;
        };
        add("carrying", inColumns(687, '+', 45), u"687 +45 732"_s, u"1 1"_s);
        add("exchanging", inColumns(803, '-', 278), u"803 −278 525"_s, u"13 9 7"_s);
        add("decimals", inColumns({105, 10}, '-', {389, 100}), u"10.50 −3.89 6.61"_s, u"10 14 9 0"_s);
        add("short product", inColumns(654, '*', 7), u"654 ×7 4578"_s, u"2 3"_s);
        add("long product", inColumns(24, '*', 53), u"24 ×53 72 1200 1272"_s, {});
        add("division", inColumns(569, ':', 6), u"94r5 6569"_s, u"5 2"_s);
        add("long division", inColumns(3084, ':', 12), u"257 123084 −24 68 −60 84 −84 0"_s, {});
        add("long division past a zero", inColumns(2460, ':', 12), u"205 122460 −24 60 −60 0"_s, {});
    }

    static void writtenMethodsAreWorkedRightly() {
        QFETCH(const QStringList, drawn);
        QTEST(drawn.first(), "lines");
        QTEST(drawn.last(), "small");
    }

    static void aFractionIsStacked() {
        kit::Scene scene;
        kit::typeset(scene, "2_3/4", numbersBox);
        QCOMPARE(textsIn(scene), QStringList({u"2"_s, u"3"_s, u"4"_s}));
        const std::vector<kit::Scene::Words>& words = scene.words();
        QVERIFY(words[0].box.right() < words[1].box.left());
        QVERIFY(words[1].box.bottom() < words[2].box.top());
        QCOMPARE(words[1].box.center().x(), words[2].box.center().x());
    }
};

NUMBERYARD_SUITE(KitNumbersTest)

} // namespace numberyard::test

#include "kit_numbers_test.moc"
