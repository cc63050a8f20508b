#include "core/names.h"
#include "core/random.h"
#include "games/algebra/words/algebra_words.h"
#include "games/algebra/words/equation_reader.h"
#include "games/algebra/words/problems.h"
#include "support/suite.h"

#include <QRegularExpression>

#include <numeric>

using namespace numberyard;
using namespace numberyard::algebra;
using namespace numberyard::test;

namespace {

Verdict verdictOn(const QString& equation, const QString& line) {
    const Problem problem = std::get<Problem>(readEquation(equation));
    return judge(plainOf(problem.equation), std::get<std::u32string>(readLine(line)), problem.answer);
}

QString markOf(const QString& equation, const QString& line) {
    const Verdict verdict = verdictOn(equation, line);
    const QStringList kinds{"solved", "nearer", "true", "false", "false", "true", "unreadable"};
    return verdict.slip ? QString::fromStdString(std::string(nameOf(*verdict.slip)))
                        : kinds[static_cast<int>(verdict.kind)];
}

// An equation and lines after it, in which a to d are numbers and {…} is worked out from left to right.
struct Shape {
    QString equation;
    QStringList steps;
    QMap<QString, QString> slips;
};

const QList<Shape> shapes{
    {"ax+b=c",
     {"ax+b-b=c-b", "ax=c-b", "ax={c-b}", "x+b/a=c/a", "(ax+b)/a=c/a", "ax+{b-c}=0", "{c-b}=ax", "x=(c-b)/a"},
     {{"ax=c", "one-side"},
      {"ax={c+b}", "wrong-inverse"},
      {"x+b=c/a", "part-of-side"},
      {"{a+b}x=c", "unlike-terms"},
      {"ax={c-b+1}", "arithmetic"},
      {"ax={b-c}", "sign"}}},
    {"ax-b=c",
     {"ax-b+b=c+b", "ax=c+b", "ax={c+b}"},
     {{"ax={c-b}", "wrong-inverse"}, {"ax-b={c+b}", "one-side"}}},
    {"c-ax=b",
     {"c-ax-c=b-c", "-ax={b-c}", "c=b+ax", "c-ax+ax=b+ax", "c-b=ax", "ax-c=-b"},
     {{"ax={b-c}", "sign"}, {"{c-a}x=b", "unlike-terms"}, {"c=b-ax", "wrong-inverse"}}},
    {"ax={a*c}",
     {"ax/a={a*c}/a", "x={a*c}/a", "x=c", "c=x", "x={a*c}/a=c"},
     {{"x={a*c}", "one-side"},
      {"x={a*c*a}", "wrong-inverse"},
      {"x={a*c-a}", "wrong-inverse"},
      {"x={c+1}", "arithmetic"}}},
    {"x/a+b=c",
     {"x/a=c-b", "x/a={c-b}", "x+{a*b}={a*c}", "a(x/a+b)=a*c", "a*x/a+a*b=a*c"},
     {{"x+b={a*c}", "part-of-side"}, {"x+{a*b}=c", "one-side"}}},
    {"a(x+b)=c",
     {"ax+{a*b}=c", "a*x+a*b=c", "x+b=c/a", "a(x+b)/a=c/a"},
     {{"ax+b=c", "part-of-bracket"}, {"x+{a*b}=c", "part-of-bracket"}, {"ax-{a*b}=c", "sign"}}},
    {"d-a(x-b)=c",
     {"d-ax+{a*b}=c", "-a(x-b)=c-d", "d=c+a(x-b)"},
     {{"d-ax-{a*b}=c", "sign"}, {"d-ax+b=c", "part-of-bracket"}}},
    {"(ax+b)/d=c",
     {"ax+b={c*d}", "ax+b=c*d", "ax/d+b/d=c", "(ax+b)/d*d=c*d"},
     {{"ax+b=c", "one-side"}, {"ax+b=c/d", "wrong-inverse"}}},
    {"dx+b=ax+c",
     {"dx-ax+b=c", "{d-a}x+b=c", "dx=ax+{c-b}", "dx-ax=c-b", "b={a-d}x+c", "dx+b-ax=ax+c-ax"},
     {{"{d+a}x+b=c", "wrong-inverse"}, {"dx+b=c", "one-side"}}},
    {"c+x-b=d",
     {"x+c-b=d", "{c-b}+x=d", "c+x={d+b}", "x-b=d-c"},
     {{"{c+b}+x=d", "sign"}, {"{c-b+1}+x=d", "arithmetic"}}},
    {"x/a+x/d=c",
     {"dx+ax={a*d*c}", "{a+d}x/{a*d}=c", "dx/{a*d}+ax/{a*d}=c", "x+ax/d={a*c}"},
     {{"dx+ax=c", "one-side"}}},
    {"{a*d}*b/a-x=c", {"{a*d*b}/a-x=c", "{d*b}-x=c", "d*b-x=c"}, {}},
    {"0.5x+b=c", {"5x+{b*10}={c*10}", "x+{b*2}={c*2}", "0.5x={c-b}", "x/2+b=c"}, {}}};

QString filled(QString text, const QMap<QChar, int>& values) {
    for (const auto& [letter, value] : values.asKeyValueRange())
        text.replace(letter, QString::number(value));
    static const QRegularExpression braces("\\{(.*?)\\}");
    static const QRegularExpression term("([-+*]?)(\\d+)");
    for (auto match = braces.match(text); match.hasMatch(); match = braces.match(text)) {
        int total = 0;
        for (const QRegularExpressionMatch& each : term.globalMatch(match.captured(1))) {
            const int number = each.captured(2).toInt();
            total = each.captured(1) == "*" ? total * number
                                            : total + (each.captured(1) == "-" ? -number : number);
        }
        text.replace(match.capturedStart(), match.capturedLength(), QString::number(total));
    }
    return text.replace("+-", "-");
}

// Primes from separate ranges, so that no two slips give one line.
QMap<QChar, int> valuesFrom(Random& random) {
    const auto among = [&](const QList<int>& primes) {
        return primes[random.between(0, static_cast<int>(primes.size()) - 1)];
    };
    return {{'a', among({3, 5, 7})},
            {'b', among({17, 19, 23})},
            {'c', among({211, 223, 227, 229, 233})},
            {'d', among({11, 13})}};
}

} // namespace

class MarkingTest : public Suite {
    Q_OBJECT

private slots:
    void linesAreMarkedAsATeacherWould_data() {
        QTest::addColumn<QString>("mark");
        const auto rows = [](const char* mark, const QStringList& pairs) {
            for (const QString& pair : pairs)
                QTest::newRow(qUtf8Printable(pair)) << mark;
        };
        rows("nearer", {"12+2X=16|12+2X−12=16−12", "12+2X=16|2X=16−12", "2X=4|2X÷2=4÷2", "16−X=3|−X=−13",
                        "8×6÷3−X=3|48÷3−X=3", "4X=10|X=10÷4", "7×X+8=92|7X+8=92", "12=3X|3X=12",
                        "-3X=-12|3X=12", "4X+8=2X+12|2X+4=X+6", "3(X+2)=21|3(X)+3(2)=21",
                        "10-2(X-3)=4|10-(2X-6)=4", "2X/3=8|X/3=4", "X/2+3=7|X/2+6/2=14/2"});
        rows("solved", {"2X=4|2=X", "16−X=3|X=16−3=13", "4X=10|x=2.5", "4X=10|x=2,5", "4X=10|X=5÷2",
                        "4X=10|X=2½", "5X=-7|-7/5=X"});
        rows("true", {"2X+6=14|2X+7=15", "2X+6=14|4X+12=28", "2X=8|2X-8=0", "2X+6=14|14=2X+6", "2X=8|2X+0=8",
                      "2X=8|8=8"});
        rows("part-of-bracket",
             {"3(X+2)=21|3X+2=21", "2(X+1)+3(X+2)=23|2X+1+3X+2=23", "2(X+3)=3(X-1)|2X+3=3X-1"});
        rows("wrong-inverse", {"3(X+2)=21|X+2=18", "4X=12|X=4/12", "5X+3=2X+15|3X=18", "5X+3=2X+15|7X=12",
                               "5X+3=2X+15|5X+2X=15+3"});
        rows("sign", {"13+X−6=25|19+X=25", "16-X=3|X=19", "-X=-13|X=-13", "5-(X+2)=1|5-X+2=1"});
        rows("arithmetic", {"16−X=3|X=16−3=12"});
        rows("false", {"2X+6=14|X=77", "2X=8|X=X+1"});
        rows("unreadable", {"2X=8|2X=", "2X=8|X+Y=4", "2X=8|4"});
    }

    void linesAreMarkedAsATeacherWould() {
        const QFETCH(QString, mark);
        const QStringList pair = QString::fromUtf8(QTest::currentDataTag()).split('|');
        QCOMPARE(markOf(pair[0], pair[1]), mark);
    }

    void anyTextbookStepIsProgress() {
        Random random(1);
        for (int run = 0; run < 200; ++run) {
            const auto size = [&] { return random.between(2, 12); };
            const QMap<QChar, int> values{
                {'a', size()}, {'b', size()}, {'c', 12 + size()}, {'d', 12 + size()}};
            for (const Shape& shape : shapes) {
                for (const QString& step : shape.steps) {
                    const QString equation = filled(shape.equation, values);
                    const QString mark = markOf(equation, filled(step, values));
                    QVERIFY2(mark == "nearer" || mark == "solved",
                             qPrintable(equation + " to " + filled(step, values) + ": " + mark));
                }
            }
        }
    }

    void everyLineOfTheSolverIsProgress() {
        for (const Level level : {Level::Easy, Level::Medium, Level::MediumToo}) {
            for (const Problem& problem : problemsOf(level)) {
                std::u32string before = problem.equation;
                for (const Line& line : problem.lines) {
                    const Verdict verdict = judge(plainOf(before), plainOf(line.text), problem.answer);
                    QVERIFY2(verdict.kind <= Verdict::Kind::Nearer,
                             qPrintable(QString::fromStdU32String(before)));
                    before = line.text;
                }
            }
        }
    }

    void aLineMadeByASlipIsNamedAsThatSlip() {
        Random random(2);
        for (int run = 0; run < 200; ++run) {
            const QMap<QChar, int> values = valuesFrom(random);
            for (const Shape& shape : shapes) {
                for (const auto& [line, slip] : shape.slips.asKeyValueRange()) {
                    const QString equation = filled(shape.equation, values);
                    const QString mark = markOf(equation, filled(line, values));
                    QVERIFY2(mark == slip,
                             qPrintable(equation + " to " + filled(line, values) + ": " + mark));
                }
            }
        }
    }

    void theMoveIsNamed() {
        QCOMPARE(verdictText(verdictOn("12+2X=16", "12+2X-12=16-12")), "Good step: Take 12 from both sides.");
        QCOMPARE(verdictText(verdictOn("2X=4", "2X÷2=4÷2")), "Good step: Divide both sides by 2.");
        QCOMPARE(verdictText(verdictOn("3(X+2)=21", "3X+6=21")), "Good step: Multiply out the brackets.");
    }
};

NUMBERYARD_SUITE(MarkingTest)
#include "marking_test.moc"
