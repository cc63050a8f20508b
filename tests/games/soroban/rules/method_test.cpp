#include "core/random.h"
#include "games/soroban/words/method_words.h"
#include "games/soroban/words/sum_reader.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::soroban;
using namespace numberyard::test;

namespace {

constexpr std::array orders{Order::ComplementLast, Order::ComplementFirst};

// Replays the steps on rods of its own. Empty if they are sound.
std::string faultIn(Value start, Value size, bool subtracts, Order order) {
    std::array<int, abacus::mostRods> rods{};
    for (Value rest = start; int& rod : rods)
        rod = static_cast<int>(std::exchange(rest, rest / 10) % 10);
    const auto total = [&rods] {
        return std::accumulate(rods.rbegin(), rods.rend(), Value{0},
                               [](Value sum, int rod) { return (10 * sum) + static_cast<Value>(rod); });
    };
    const Sum sum{start, {{subtracts, size}}};
    int lastPlace = abacus::mostRods;
    for (const Move& move : movesOf(sum, order)) {
        if (move.place >= std::exchange(lastPlace, move.place))
            return sum.id() + " is not worked from the left";
        for (const Step& step : move.steps) {
            if (step.place < 0 || step.place >= abacus::mostRods || step.amount == 0 ||
                step.before != total())
                return sum.id() + " has a step on no rod";
            int& rod = rods.at(step.place);
            const int before = std::exchange(rod, rod + step.amount);
            if (rod < 0 || rod > 9 || step.after != total())
                return sum.id() + " has an illegal step";
            // Only a carry or the complement of ten may itself need the five.
            const bool bothWays = ((rod / 5) - (before / 5)) * ((rod % 5) - (before % 5)) < 0;
            if (bothWays && (move.rule != Rule::Ten || step.role == Role::Ripple))
                return sum.id() + " hides a complement";
        }
    }
    return total() == (subtracts ? start - size : start + size) ? "" : sum.id() + " ends wrong";
}

// Long runs of 9 and 0 are where carries ripple.
Value awkwardNumber(Random& random) {
    const double runs = random.uniform();
    const int filler = random.chance(0.5) ? 9 : 0;
    Value value = 0;
    for (int digits = random.between(1, abacus::mostRods); digits > 0; --digits)
        value = (10 * value) + static_cast<Value>(random.chance(runs) ? filler : random.between(0, 9));
    return value;
}

std::vector<Move> movesFor(const QString& id, Order order = Order::ComplementLast) {
    return movesOf(Sum::fromId(id.toStdString()).value_or(Sum{}), order);
}

QString termsOf(const QString& id, Order order) {
    QStringList terms;
    for (const Move& move : movesFor(id, order)) {
        terms << QString::fromStdString(std::string(namesOf(move.rule).at(static_cast<int>(move.rule))));
        for (const Step& step : move.steps)
            terms << (step.amount < 0 ? "-" : "+") + QString::number(step.size());
    }
    return terms.join(' ');
}

} // namespace

class MethodTest : public Suite {
    Q_OBJECT

private slots:
    void everyPairUnderAThousandIsWorkedLegally() {
        for (const Order order : orders) {
            for (Value start = 0; start < 1000; ++start) {
                std::string faults;
                for (Value size = 0; size < 1000; ++size)
                    faults += faultIn(start, size, false, order) +
                              (size <= start ? faultIn(start, size, true, order) : "");
                QVERIFY2(faults.empty(), faults.c_str());
            }
        }
    }

    void pairsOfUpToEighteenDigitsAreWorkedLegally() {
        Random random(1);
        int refused = 0;
        for (int run = 0; run < 30000; ++run) {
            const Value start = awkwardNumber(random);
            const Value size = awkwardNumber(random);
            for (const bool subtracts : {false, true}) {
                const auto limit = Sum{start, {{subtracts, size}}}.limitOn(abacus::mostRods);
                QCOMPARE(limit == Limit::BelowZero, subtracts && size > start);
                QCOMPARE(limit == Limit::BeyondRods, !subtracts && start + size > abacus::largest);
                refused += limit == Limit::BeyondRods ? 1 : 0;
                for (const Order order : orders)
                    QCOMPARE(limit ? "" : faultIn(start, size, subtracts, order), "");
            }
        }
        QVERIFY(refused > 50);
    }

    void theTermsFollowTheTable_data() {
        QTest::addColumn<QString>("last");
        QTest::addColumn<QString>("first");
        QTest::newRow("1+3") << "direct +3" << "direct +3";
        QTest::newRow("2+5") << "direct +5" << "direct +5";
        QTest::newRow("1+7") << "direct +5 +2" << "direct +5 +2";
        QTest::newRow("4+3") << "five +5 -2" << "five -2 +5";
        QTest::newRow("6+7") << "ten +10 -3" << "ten -3 +10";
        QTest::newRow("99+8") << "ten +100 -90 -2" << "ten -2 +100 -90";
        QTest::newRow("9950+50") << "ten +10000 -9000 -900 -50" << "ten -50 +10000 -9000 -900";
        QTest::newRow("14+304") << "direct +300 five +5 -1" << "direct +300 five -1 +5";
        QTest::newRow("4-3") << "direct -3" << "direct -3";
        QTest::newRow("9-7") << "direct -5 -2" << "direct -5 -2";
        QTest::newRow("6-3") << "five -5 +2" << "five +2 -5";
        QTest::newRow("1003-8") << "ten -1000 +900 +90 +2" << "ten +2 -1000 +900 +90";
        QTest::newRow("7+5-3") << "ten +10 -5 ten -10 +7" << "ten -5 +10 ten +7 -10";
        QTest::newRow("5+0") << "" << "";
    }

    void theTermsFollowTheTable() {
        const QFETCH(QString, last);
        const QFETCH(QString, first);
        QCOMPARE(termsOf(QTest::currentDataTag(), Order::ComplementLast), last);
        QCOMPARE(termsOf(QTest::currentDataTag(), Order::ComplementFirst), first);
    }

    void theWordsComeFromTheBeadsThatChange() {
        const Move both = movesFor("6+7").front();
        QCOMPARE(instructionFor(both.steps[1]),
                 "Take 3 from the ones rod: heaven bead away, two earth beads up.");
        QCOMPARE(reasonFor(both, 0), "No room for 7, so add 10 and take the big friend, 3.");
        QCOMPARE(reasonFor(both, 1), "To take 3, take 5 and add 2, the little friend of 3.");
        QCOMPARE(instructionFor(movesFor("8+7").front().steps[1]),
                 "Take 3 from the ones rod: three earth beads down.");
        QCOMPARE(instructionFor(movesFor("140-60").front().steps[1]),
                 "Add 40 on the tens rod: heaven bead to the bar, one earth bead down.");
        QCOMPARE(reasonFor(movesFor("99+8").front(), 0),
                 "The tens rod is full, so carry to the hundreds rod.");
        QCOMPARE(reasonFor(movesFor("99+8").front(), 2), "The big friend of 8 is 2, so take 2 back.");
        QCOMPARE(reasonFor(movesFor("1003-8").front(), 1),
                 "We took 1000 but wanted only 10, so put 990 back.");
        QCOMPARE(reasonFor(movesFor("1003-8").front(), 2), "Now the 90.");
        QCOMPARE(reasonFor(movesFor("23+11").front(), 0), "11 is 10 + 1, so first the 10.");
        QCOMPARE(reasonFor(movesFor("100-1", Order::ComplementFirst).front(), 0),
                 "The big friend of 1 is 9, so first add 9.");
        for (int sum = 0; sum < 120 * 99; ++sum) {
            for (const Move& move : movesOf({static_cast<Value>(sum / 99) + 99,
                                             {{sum % 2 == 0, static_cast<Value>(sum % 99) + 1}}})) {
                for (int step = 0; step < std::ssize(move.steps); ++step) {
                    const QString reason = reasonFor(move, step);
                    QVERIFY2(reason.count(' ') < 14 && reason.count('.') <= 1 &&
                                 !reason.contains("ts friend"),
                             qPrintable(reason));
                }
            }
        }
        QCOMPARE(expandedText(30407), "30\u202f000 + 400 + 7");
        QCOMPARE(beadWorthText(765), "500 + 200 + 50 + 10 + 5");
    }

    void sumsAreReadAsMeant_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("meant");
        const auto row = [](const QString& text, const QString& meant) {
            QTest::newRow(qPrintable(text)) << text << meant;
        };
        row("  99 +\t8 \r\n", "99+8");
        row("\ufeff99\u00a0+\u20098", "99+8");
        for (const QString sum : {"1,234,567+1", "1.234.567+1", "1 234 567+1", "1\u202f234\u202f567+1",
                                  "1'234’567+1", "12,34,567+1", "1_234_567+1"})
            row(sum, "1234567+1");
        row("1,2345,6789 + 1.000", "123456789+1000");
        for (const QString minus : {"−", "–", "—", "‐", "‑", "－", "﹣", "ー", "➖"})
            row("52" + minus + "17", "52-17");
        for (const QString sum : {"٩٩ + ٨", "۹۹+۸", "९९+८", "９９＋８", "๙๙+๘", "𝟗𝟗+𝟖", "\u200f٩٩\u200e+8"})
            row(sum, "99+8");
        row("١٬٢٣٤ − ٥", "1234-5");
        for (const QString sum : {"99+8=", "99 + 8 = ?", "+99+8", "0000000000000000000099+08"})
            row(sum, "99+8");
        row("12+7-19+0", "12+7-19+0");
        row("999999999999999998+1", "999999999999999998+1");
    }

    void sumsAreReadAsMeant() {
        const QFETCH(QString, text);
        const QFETCH(QString, meant);
        const Reading reading = readSum(text, abacus::mostRods);
        QCOMPARE(reading.refusal, "");
        QCOMPARE(QString::fromStdString(reading.sum.id()), meant);
    }

    void badSumsGetTheirOwnMessages_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto rows = [](const QString& cause, const QStringList& texts) {
            for (const QString& text : texts)
                QTest::newRow(qPrintable('"' + text.left(30))) << text << cause;
        };
        rows("Type a sum first", {"", " \n", "="});
        rows("one number", {"99", "1 000"});
        rows("missing after the +", {"99+", "+", "9++8"});
        rows("missing after the −", {"99 -", "9-+8"});
        rows("no numbers below zero", {"-5+8", "−5 + 8", "5+-3", "5 - - 3", "-3×4", "8/-2"});
        rows("goes below zero", {"8-99", "5-6+10"});
        rows("whole numbers",
             {"1.5+2", "1,5+2", "0.500+1", "1,000.50+1", "1.000,50+1", ".5+1", "١٫٥+١", "1.2345+1"});
        rows("missing in “12 34”", {"12 34+1"});
        rows("is not a whole number", {"1,2,3+4", "1,+4", "1.2.3+4"});
        rows("just two numbers", {"3*4+1", "3 × 4 × 5", "8/2*2", "9-3x4"});
        rows("a number on each side", {"3*", "÷ 4", "x"});
        rows("divided by 0", {"8/0", "8 ÷ 0.00"});
        rows("needs 19 rods", {"999999999×999999999"});
        rows("does not belong", {"nine+8", "2²+1", "2^3", "(1+2)", "<b>1</b>+1", "½+1", "1+\x01"});
        rows("before the =", {"99+8=107", "9+?=10"});
        rows("18 digits", {"1000000000000000000+1", "1+18446744073709551617"});
        rows("needs 19 rods, and this soroban has 18", {"999999999999999999+1"});
        rows("20 numbers", {QString("1+").repeated(20) + "1"});
        rows("600 characters", {QString("7").repeated(1000000)});
    }

    void badSumsGetTheirOwnMessages() {
        const QFETCH(QString, text);
        const QFETCH(QString, cause);
        const QString refusal = readSum(text, abacus::mostRods).refusal;
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }

    void aNumberMustFitTheRods() {
        QCOMPARE(readNumber("12 345", 5).sum.start, 12345U);
        QCOMPARE(readNumber("1234567", 5).refusal, "That needs 7 rods, and this soroban has 5.");
        QCOMPARE(readSum("99+1-50", 2).refusal, "That needs 3 rods, and this soroban has 2.");
        QCOMPARE(readNumber("1+1", 5).refusal, "Type just one number.");
        QCOMPARE(readNumber("", 5).refusal, "Type a number first.");
    }

    void anyTextIsRefusedOrCanBeWorked() {
        Random random(2);
        const QString alphabet = QString("00199999+++--  ,.'=?٩") + QChar(0xd835) + QChar(0);
        int worked = 0;
        for (int run = 0; run < 20000; ++run) {
            QString text;
            for (int length = random.between(0, 9); length > 0; --length)
                text += alphabet[random.between(0, static_cast<int>(alphabet.size()) - 1)];
            const Reading reading = readSum(text, 4);
            worked += reading.refusal.isEmpty() ? 1 : 0;
            QVERIFY(!reading.refusal.isEmpty() ||
                    (Sum::fromId(reading.sum.id()) == reading.sum && reading.sum.result() < 10000));
        }
        QVERIFY(worked > 200);
    }
};

NUMBERYARD_SUITE(MethodTest)
#include "method_test.moc"
