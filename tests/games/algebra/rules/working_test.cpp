#include "core/random.h"
#include "games/algebra/rules/substitution.h"
#include "games/algebra/words/algebra_words.h"
#include "games/algebra/words/equation_reader.h"
#include "games/algebra/words/problems.h"
#include "support/suite.h"

#include <set>

using namespace numberyard;
using namespace numberyard::algebra;
using namespace numberyard::test;

namespace {

QString refusalOf(const QString& text) {
    const auto read = readEquation(text);
    return std::holds_alternative<Fault>(read) ? faultText(std::get<Fault>(read)) : QString();
}

Problem problemOf(const QString& text) {
    if (const QString refusal = refusalOf(text); !refusal.isEmpty())
        throw std::runtime_error((text + ": " + refusal).toStdString());
    return std::get<Problem>(readEquation(text));
}

QString linesOf(const Problem& problem) {
    QStringList lines;
    for (const Line& line : problem.lines)
        lines << moveText(line) + ": " + QString::fromStdU32String(line.text);
    return lines.join(" | ");
}

// Some text, with what it comes to when X is 0 and when X is 1.
struct Expression {
    QString text;
    Fraction atZero;
    Fraction atOne;
};

// Writes expressions of every shape, and works out their values as it goes.
class Writer {
public:
    explicit Writer(Random& random) : m_random(random) {}

    Expression sum(int depth) {
        Expression all = term(depth);
        if (m_random.chance(0.2))
            all = {'-' + all.text, -all.atZero, -all.atOne};
        for (int more = m_random.between(0, 2); more > 0; --more) {
            const Expression next = term(depth);
            const Fraction sign = m_random.chance(0.4) ? -1 : 1;
            all = {all.text + (sign < 0 ? pick({" - ", "−", " – "}) : pick({" + ", "+"})) + next.text,
                   all.atZero + (sign * next.atZero), all.atOne + (sign * next.atOne)};
        }
        return all;
    }

private:
    QString pick(const QStringList& texts) {
        return texts[m_random.between(0, static_cast<int>(texts.size()) - 1)];
    }

    Expression number() {
        const int size = m_random.between(1, 12);
        if (m_random.chance(0.85))
            return {QString::number(size), size, size};
        const Fraction value((size * 10) + 5, 10);
        return {QString::number(size) + pick({".5", ",5"}), value, value};
    }

    Expression term(int depth) {
        Expression all = m_random.chance(0.45) ? Expression{"y", 0, 1} : number();
        if (depth > 0 && m_random.chance(0.3)) {
            all = sum(depth - 1);
            all.text = '(' + all.text + ')';
        }
        if (const Expression factor = number(); m_random.chance(0.5)) {
            const QString sign =
                all.text[0].isDigit() || m_random.chance(0.3) ? pick({"*", " × ", "·", " x "}) : "";
            all = {factor.text + sign + all.text, factor.atZero * all.atZero, factor.atZero * all.atOne};
        }
        if (const Expression divisor = number(); m_random.chance(0.2))
            all = {all.text + pick({"/", " ÷ ", ":"}) + divisor.text, all.atZero / divisor.atZero,
                   all.atOne / divisor.atZero};
        return all;
    }

    Random& m_random;
};

} // namespace

class WorkingTest : public Suite {
    Q_OBJECT

private slots:
    void fractionsAreExactAndNeverWrap() {
        QCOMPARE((Fraction(1, 3) + Fraction(1, 6)).text(), "1/2");
        QCOMPARE((Fraction(7, 10) / Fraction(-1, 2)).text(), "-7/5");
        QVERIFY(Fraction(-2, 3) < Fraction(-3, 5) && Fraction(0, -4) == 0);
        const Fraction most = Fraction::largest;
        QCOMPARE((most * (1 / most)).text(), "1");
        QVERIFY_THROWS_EXCEPTION(Fraction::TooLarge, most + 1);
        QVERIFY_THROWS_EXCEPTION(Fraction::TooLarge, -most * most);
        QVERIFY_THROWS_EXCEPTION(Fraction::TooLarge, (1 / most) + (1 / (most - 1)));
        QVERIFY_THROWS_EXCEPTION(Fraction::TooLarge, Fraction(std::numeric_limits<std::int64_t>::min(), -1));
        QVERIFY_THROWS_EXCEPTION(Fraction::DivisionByZero, most / 0);
    }

    void eachMoveHasOneWrittenForm_data() {
        QTest::addColumn<QString>("lines");
        QTest::newRow("x+5=12") << "Take 5 from both sides: X = 7";
        QTest::newRow("2(x+3)=14") << "Multiply out the brackets: 2X + 6 = 14 | Take 6 from both sides: 2X = "
                                      "8 | Divide both sides by 2: X = 4";
        QTest::newRow("9+x-4=12") << "Collect like terms: 5 + X = 12 | Take 5 from both sides: X = 7";
        QTest::newRow("20-3x=8") << "Add 3X to both sides: 20 = 8 + 3X | Take 8 from both sides: 12 = 3X | "
                                    "Divide both sides by 3: 4 = X | Swap the sides: X = 4";
        QTest::newRow("12/4+x/2=5")
            << "Simplify each term, but do not add yet: 3 + X ÷ 2 = 5 | Take 3 from both sides: X ÷ 2 = 2 | "
               "Multiply both sides by 2: X = 4";
        QTest::newRow("x/5+20=24") << "Take 20 from both sides: X ÷ 5 = 4 | Multiply both sides by 5: X = 20";
        QTest::newRow("x/2+1/2=3") << "Multiply both sides by 2: X + 1 = 6 | Take 1 from both sides: X = 5";
        QTest::newRow("(x+1)/2=3") << "Multiply both sides by 2, and multiply out the brackets: X + 1 = 6 | "
                                      "Take 1 from both sides: X = 5";
        QTest::newRow("0.5x=2") << "Multiply both sides by 10: 5X = 20 | Divide both sides by 5: X = 4";
        QTest::newRow("7x+9=2x+2") << "Take 2X from both sides: 5X + 9 = 2 | Take 9 from both sides: 5X = -7 "
                                      "| Divide both sides by 5: X = -7 ÷ 5";
        QTest::newRow("x-(-3)=1")
            << "Simplify each term, but do not add yet: X + 3 = 1 | Take 3 from both sides: X = -2";
        QTest::newRow("x=2.5") << "Simplify each term, but do not add yet: X = 5 ÷ 2";
        QTest::newRow("x=3/4") << "";
    }

    void eachMoveHasOneWrittenForm() {
        const QFETCH(QString, lines);
        QCOMPARE(linesOf(problemOf(QTest::currentDataTag())), lines);
    }

    void theLevelsKeepToTheirRules() {
        for (const Level level : {Level::Easy, Level::Medium, Level::MediumToo}) {
            const std::vector<Problem> problems = problemsOf(level);
            std::set<std::u32string> equations;
            std::map<std::int64_t, int> answers;
            for (const Problem& problem : problems) {
                const QString equation = QString::fromStdU32String(problem.equation);
                const QByteArray about = (equation + ": " + linesOf(problem)).toUtf8();
                equations.insert(problem.equation);
                QVERIFY2(problem.answer.isWhole() && problem.answer > 0 &&
                             ++answers[problem.answer.numerator()] <= 5,
                         about);
                QVERIFY2(!problem.lines.empty() && faultInWorking(problem).empty() &&
                             holds(problem.equation, problem.answer, true),
                         about);
                for (const Line& line : problem.lines)
                    QVERIFY2(holds(line.text, problem.answer, true), about);
                QCOMPARE(equation.contains(u'÷'), level == Level::MediumToo);
                QVERIFY(level == Level::MediumToo || equation.contains(u'×') == (level == Level::Medium));
            }
            QVERIFY(problems.size() == 50 && equations.size() == 50);
        }
    }

    void seededEquationsOfEveryShapeAreWorkedTruly() {
        Random random(1);
        Writer writer(random);
        std::map<Move, int> moves;
        int solved = 0;
        for (int run = 0; run < 6000; ++run) {
            Expression left;
            Expression right;
            Fraction slope;
            Fraction answer;
            try {
                left = writer.sum(2);
                right = writer.sum(1);
                slope = (left.atOne - left.atZero) - (right.atOne - right.atZero);
                answer = slope == 0 ? 0 : (right.atZero - left.atZero) / slope;
            } catch (const Fraction::TooLarge&) {
                continue;
            }
            const QString text = left.text + '=' + right.text;
            // Such as 2.5(3), which may recur.
            if (refusalOf(text).contains("two ways"))
                continue;
            if (slope == 0 && text.contains('y'))
                QVERIFY2(
                    refusalOf(text).contains(left.atZero == right.atZero ? "every value" : "no solution"),
                    qPrintable(text));
            if (slope == 0 || refusalOf(text).contains("too large"))
                continue;
            const Problem problem = problemOf(text);
            QVERIFY2(problem.answer == answer && faultInWorking(problem).empty(),
                     qPrintable(text + ": " + linesOf(problem)));
            const QString shown = QString::fromStdU32String(problem.equation);
            QVERIFY2(refusalOf(shown).contains("two ways") || problemOf(shown).answer == answer,
                     qPrintable(text));
            for (const Line& line : problem.lines)
                ++moves[line.move];
            ++solved;
        }
        QVERIFY2(solved > 5000, qPrintable(QString::number(solved)));
        QCOMPARE(std::ranges::count_if(moves, [](const auto& move) { return move.second > 100; }), 9);
    }

    void equationsAreReadAsMeant_data() {
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("answer");
        const auto rows = [](const char* shown, const char* answer, const QStringList& texts) {
            for (const QString& text : texts)
                QTest::newRow(qUtf8Printable(text)) << shown << answer;
        };
        rows("2X + 3 = 11", "4",
             {"2x+3=11", " 2 x + 3 = 11 ", "2N + 3 = 11.", "2θ+3=11", "2𝑥 + 3 = 11", "２ｘ＋３＝１１",
              "٢س + ٣ = ١١", "\u200e2x\u00a0+\u20093=11", "1) 2x + 3 = 11", "12. 2x + 3 = 11",
              "(b) 2x + 3 = 11;", "c) 2x + 3 = 11"});
        rows("3 × 4 + X = 20", "8",
             {"3*4+x=20", "3 x 4 + y = 20", "3 X 4 + x = 20", "3x4+y=20", "3·4+x=20", "3 ✕ 4 + x = 20"});
        rows("2X + 3 = 7", "2",
             {"Solve 2x+3=7", "4) Solve for x: 2x+3=7.", "Find y if 2y + 3 = 7", "Resuelve: 2x+3=7"});
        rows("X + 3 = 7", "4", {"Solve x + 3 = 7", "Solve the equation x+3=7", "solve for x x+3=7"});
        rows("2 × X = 8", "4", {"2 x x = 8", "2 x Y = 8"});
        rows("2 × (X + 1) = 6", "2", {"2 x (x + 1) = 6"});
        rows("2X(3) = 6", "1", {"2x(3) = 6"});
        rows("X ÷ 4 - 1 = 2", "12", {"x/4-1=2", "x : 4 – 1 = 2", "x ÷ 4 − 1 = 2", "x⁄4—1=2"});
        rows("3 ÷ 4 × X = 6", "8", {"3/4x=6", "3/4 x = 6"});
        rows("(1 ÷ 2)X = 3", "6", {"½x = 3", "(1/2)x=3"});
        rows("2 1/2 × X = 5", "2", {"2½x = 5", "2 1/2 x = 5"});
        rows("0.5X = 1.25", "5/2", {"0.5x=1.25", "0,5x=1,25", ".5x = 1,25"});
        rows("X + 0.5 = 1250", "2499/2", {"x + 0.5 = 1,250", "x + 0,5 = 1.250", "x + 0.5 = 1 250"});
        rows("X + 0.5 = 1.250", "3/4", {"x + 0,5 = 1,250", "x + 0.5 = 1.250"});
        rows("2X = 1234567.5", "2469135/4", {"2x = 1,234,567.5", "2x = 1.234.567,5", "2x = 1'234'567.5"});
        rows("-X = -3 × -2", "-6", {"-x = -3*-2"});
        rows("3[2(X - 1) + 4] = (X + 7) × 2", "2", {"3[2(x-1)+4]=(x+7)2"});
        rows("X + 2^3 = -3^2", "-17", {"x + 2³ = -3²", "x+2^3=-3^2"});
        rows("5X + 7 = 0", "-7/5", {"5x+7=0"});
    }

    void equationsAreReadAsMeant() {
        const QFETCH(QString, shown);
        const QFETCH(QString, answer);
        const Problem problem = problemOf(QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(QString::fromStdU32String(problem.equation), shown);
        QCOMPARE(QString::fromStdString(problem.answer.text()), answer);
    }

    void eachKindOfBadEquationHasItsOwnMessage() {
        const QList<std::pair<QString, QStringList>> kinds{
            {"Type an equation", {"", " \n"}},
            {"200 characters", {QString("1+").repeated(100) + "x=1", QString("(").repeated(1000000)}},
            {"too deep", {QString("(").repeated(9) + 'x' + QString(")").repeated(9) + "=1"}},
            {"does not belong", {"x = $5", "x + 5% = 1", "|x| = 2", "x=\x01"}},
            {"is not a number", {"x = 1.2.3", "1,2,3x = 4", "x + 5. = 1", "x + , = 1"}},
            {"Write 1250 for the whole number, or 1", {"x = 1,250", "x = 1.250"}},
            {"if it is a label", {"(2) x + 1 = 7", "2x = 7 (2)"}},
            {"Put brackets round", {"12 ÷ 3x = 2"}},
            {"recurring", {"3x = 0.666..."}},
            {"needs an =", {"2x + 3"}},
            {"more than one =", {"x = 2 = 3", "x == 2"}},
            {"inequality", {"x < 3", "2x ≥ 4", "x <= 1"}},
            {"is empty", {"x + 1 =", "= 4x"}},
            {"is missing next to", {"x + = 3", "x + * 2 = 3", "x = * 3", "2() = x", "x = 3 -"}},
            {"sign is missing before", {"x2 = 4", "2 3 + x = 4", "x = 12 34"}},
            {"no partner", {"2(x + 1 = 4", "x + 1) = 4", "[x + 1) = 4", ") = x"}},
            {"no unknown", {"2 + 2 = 4"}},
            {"two unknowns", {"x + y = 3", "simplify 2x = 4"}},
            {"not linear", {"x² = 4", "x^2=4", "x(x+1) = 2", "12/x = 3", "2^x = 8", "xx = 4", "1/(x+1) = 2"}},
            {"a power must be", {"x = 4^0.5", "x = 2^-1", "x = 1^99", "x = 2^2^2", "√x = 2"}},
            {"divides by zero", {"x/0 = 1", "x/(2-2) = 1", "x = 1 1/0"}},
            {"too large",
             {"x = 1000000000", "x = 99999 * 99999", "x = 0.0000000001", "x/99991 + x/99989 = 1",
              "x = 10^30"}},
            {"no solution", {"x + 1 = x + 2", "0x = 5"}},
            {"every value", {"2(x+1) = 2x + 2", "x = x"}}};
        // A division that can be read two ways has words of its own.
        QCOMPARE(kinds.size(), static_cast<int>(Fault::Cause::AlwaysTrue) + 2);
        for (const auto& [cause, texts] : kinds) {
            for (const QString& text : texts)
                QVERIFY2(refusalOf(text).contains(cause), qPrintable(text.left(40) + ": " + refusalOf(text)));
        }
    }
};

NUMBERYARD_SUITE(WorkingTest)
#include "working_test.moc"
