#include "games/soroban/rules/grades.h"
#include "games/soroban/rules/lessons.h"
#include "games/soroban/rules/practice.h"
#include "games/soroban/words/sum_reader.h"
#include "games/soroban/words/written_words.h"
#include "support/suite.h"

#include <QRegularExpression>

#include <set>

using namespace numberyard;
using namespace numberyard::soroban;
using namespace numberyard::test;

namespace {

Task taskOf(std::string_view id) {
    if (const std::optional<Task> task = Task::fromId(id))
        return *task;
    throw std::runtime_error(std::string(id) + " is not a task");
}

// Moves beads of its own, from an empty soroban. Empty if a step asks what a rod cannot do.
std::optional<Value> replayed(const Task& task, Order order) {
    std::vector<int> rods(static_cast<std::size_t>(task.rodsNeeded()));
    for (const Move& move : movesOf(task.sum, order)) {
        for (const Step& step : move.steps) {
            if (step.place < 0 || step.place >= std::ssize(rods) || step.amount == 0)
                return std::nullopt;
            int& rod = rods[static_cast<std::size_t>(step.place)];
            rod += step.amount;
            if (rod < 0 || rod > 9)
                return std::nullopt;
        }
    }
    return std::accumulate(rods.rbegin(), rods.rend(), Value{0},
                           [](Value sum, int rod) { return (10 * sum) + static_cast<Value>(rod); });
}

Value tenTo(qsizetype power) {
    return ('1' + QByteArray(power, '0')).toULongLong();
}

// The quotient stands one rod further left than the divisor is long.
Value divided(Value dividend, Value divisor) {
    return (dividend / divisor * tenTo(QByteArray::number(divisor).size() + 1)) + (dividend % divisor);
}

bool isRevised(const Task& task) {
    return std::ranges::count(task.stages, Stage::Kind::Lower, &Stage::kind) > 0;
}

// A question as a child reads it.
struct Asked {
    explicit Asked(const Task& task) {
        const QString text = questionText(task).remove(QChar(0x202f));
        numbers = text.split(QRegularExpression(" [+−×÷] "));
        signs = QString(text).remove(QRegularExpression("[0-9. ]"));
    }

    [[nodiscard]] Value digits(int index) const { return QString(numbers[index]).remove('.').toULongLong(); }
    [[nodiscard]] qsizetype places(int index) const { return numbers[index].section('.', 1).size(); }
    [[nodiscard]] qsizetype length(int index) const { return QString::number(digits(index)).size(); }

    [[nodiscard]] qint64 total() const {
        qint64 sum = numbers.first().toLongLong();
        for (int index = 0; index < signs.size(); ++index)
            sum += (signs[index] == '+' ? 1 : -1) * numbers[index + 1].toLongLong();
        return sum;
    }

    // To the nearest thousandth, by one long division.
    [[nodiscard]] QString answer() const {
        if (signs != "×" && signs != "÷")
            return QString::number(total());
        const qsizetype power = 3 - places(0) + (signs == "×" ? -places(1) : places(1));
        const Value top =
            (signs == "×" ? digits(0) * digits(1) : digits(0)) * tenTo(std::max<qsizetype>(0, power));
        const Value bottom = (signs == "×" ? 1 : digits(1)) * tenTo(std::max<qsizetype>(0, -power));
        const Value thousandths = ((2 * top) + bottom) / (2 * bottom);
        return QString("%1.%2")
            .arg(thousandths / 1000)
            .arg(thousandths % 1000, 3, 10, QChar('0'))
            .remove(QRegularExpression(R"(\.000$|(?<=\.\d)00$|(?<=\.\d\d)0$)"));
    }

    // Whether the beads can be read as the answer, before its point is placed and it is rounded.
    [[nodiscard]] bool endsOn(Value beads) const {
        if (signs == "×")
            return beads == digits(0) * digits(1);
        if (signs == "÷")
            return std::ranges::any_of(std::array{0, 1, 2, 3, 4, 5, 6}, [&](int zeros) {
                return beads == divided(digits(0) * tenTo(zeros), digits(1));
            });
        const auto loan = static_cast<qint64>(beads) - total();
        return total() < 0 ? QString::number(loan).remove('0') == "1" : loan == 0;
    }

    QStringList numbers;
    QString signs;
};

QString termsOf(std::string_view id) {
    QStringList terms;
    for (const Operand& term : taskOf(id).sum.operands)
        terms << (term.subtracts ? "-" : "+") + QString::number(term.size);
    return terms.join(' ');
}

QStringList reasonsOf(std::string_view id) {
    const Task task = taskOf(id);
    QStringList reasons;
    for (const Move& move : movesOf(task.sum))
        reasons << reasonFor(task, move, 0);
    return reasons;
}

// What one paper holds.
struct Tally {
    explicit Tally(const std::vector<Task>& paper) {
        for (const Task& task : paper) {
            const Asked asked(task);
            const QString answer = asked.answer();
            if (asked.signs == "×")
                products << QString::number(asked.length(0) + asked.length(1));
            else if (asked.signs == "÷")
                quotients << answer + '/' + QString::number(asked.length(1));
            for (int row = 0; asked.signs.size() > 1 && row < asked.numbers.size(); ++row)
                columns << QString("%1x%2").arg(asked.numbers.size()).arg(asked.length(row));
            taking += asked.signs.contains(u'−') ? 1 : 0;
            negative += answer.startsWith('-') ? 1 : 0;
            decimals += asked.numbers.join("").contains('.') ? 1 : 0;
        }
    }

    QStringList columns;
    QStringList products;
    QStringList quotients;
    int taking = 0;
    int negative = 0;
    int decimals = 0;
};

} // namespace

class WrittenTest : public Suite {
    Q_OBJECT

private slots:
    void everyProductAndQuotientUpToThreeDigitsByTwoIsWorkedLegally() {
        int revised = 0;
        for (Value first = 0; first < 1000; ++first) {
            for (Value second = 0; second < 100; ++second) {
                const Task product = Task::of(Product{{first}, {second}});
                const Task quotient = Task::of(Product{{first}, {std::max<Value>(1, second)}, true});
                for (const Order order : {Order::ComplementLast, Order::ComplementFirst}) {
                    QVERIFY2(replayed(product, order) == first * second, product.id().c_str());
                    QVERIFY2(replayed(quotient, order) == divided(first, quotient.product.second.digits),
                             quotient.id().c_str());
                }
                revised += isRevised(quotient) ? 1 : 0;
            }
        }
        QVERIFY2(revised > 10000, qPrintable(QString::number(revised)));
    }

    void everyQuestionOfEveryGradeIsWorkedLegallyToItsAnswer() {
        Random random(1);
        for (int kyu = firstKyu; kyu >= 1; --kyu) {
            int revised = 0;
            int rounded = 0;
            for (int run = 0; run < 30; ++run) {
                for (const Task& task : paperOf(kyu, random)) {
                    const Asked asked(task);
                    const std::optional<Value> beads = replayed(task, static_cast<Order>(run % 2));
                    QVERIFY2(beads && asked.endsOn(beads.value_or(0)), task.id().c_str());
                    QCOMPARE(QString::fromStdString(task.answer()), asked.answer());
                    QVERIFY2(Task::fromId(task.id()) == task && task.rodsNeeded() <= 13 &&
                                 task.answer().size() <= 15,
                             task.id().c_str());
                    revised += isRevised(task) ? 1 : 0;
                    rounded += solvedText(task).contains(u'≈') ? 1 : 0;
                }
            }
            QCOMPARE(revised > 100, kyu <= 6);
            QCOMPARE(rounded > 100, kyu <= 3);
        }
    }

    void papersKeepTheTable_data() {
        QTest::addColumn<QString>("table");
        // Each column; the digits of a product and of a quotient; how many of each; minutes; the pass mark.
        QTest::newRow("10") << "5x2 3 0 20 0 20 60/200";
        QTest::newRow("9") << "5x2 3 0 20 0 20 120/200";
        QTest::newRow("8") << "8x2 4 3 10 10 20 120/200";
        QTest::newRow("7") << "10x2 4 4 10 10 20 120/200";
        QTest::newRow("6") << "10x3 5 4 20 20 30 210/300";
        QTest::newRow("5") << "10x4 6 5 20 20 30 210/300";
        QTest::newRow("4") << "10x5 7 6 20 20 30 210/300";
        QTest::newRow("3") << "10x6 7 6 20 20 30 240/300";
        QTest::newRow("2") << "10x8 9 8 20 20 30 240/300";
        QTest::newRow("1") << "10x10 11 10 20 20 30 240/300";
    }

    void papersKeepTheTable() {
        const QFETCH(QString, table);
        const int kyu = QByteArray(QTest::currentDataTag()).toInt();
        const QStringList row = table.split(' ');
        const Grade& grade = gradeOf(kyu);
        Random random(2);
        for (int run = 0; run < 20; ++run) {
            const std::vector<Task> paper = paperOf(kyu, random);
            const Tally tally(paper);
            QCOMPARE(tally.columns, QStringList(10 * row[0].section('x', 0, 0).toLongLong(), row[0]));
            QCOMPARE(tally.products, QStringList(row[3].toInt(), row[1]));
            QCOMPARE(tally.quotients.size(), row[4].toInt());
            for (const QString& each : tally.quotients) {
                const QString digits = each.section('/', 0, 0).remove('.').remove(QRegularExpression("^0+"));
                QCOMPARE(digits.size() + each.section('/', 1).toInt(), row[2].toInt());
                QVERIFY(kyu <= 3 || !each.contains('.'));
                QVERIFY(kyu < 6 || each.endsWith(kyu == 6 ? "/2" : "/1"));
            }
            QCOMPARE(tally.taking, kyu <= 7 ? 4 : 0);
            QCOMPARE(tally.negative, kyu <= 2 ? 1 : 0);
            QCOMPARE(tally.decimals, kyu <= 3 ? 20 : 0);
            int marks = 0;
            for (const Task& task : paper)
                marks += marksFor(task);
            QCOMPARE(QString("%1 %2/%3").arg(grade.minutes).arg(grade.pass).arg(marks),
                     row[5] + ' ' + row[6]);
            QCOMPARE(grade.fullMarks(), marks);
            const Asked product(paper.at(10));
            QVERIFY(kyu < 7 || product.length(1) == (kyu == 7 ? 2 : 1));
        }
    }

    void theTermsAreThoseOfTheTextbook() {
        QCOMPARE(termsOf("37×432"), "+370000 +2800 +210 +14 -70000 +12000 +900 +60 -300000");
        QCOMPARE(termsOf("204×7"), "+20400 +28 -400 +1400 -20000");
        QCOMPARE(termsOf("84÷28"), "+84 +4000 -80 -1000 +20 -24");
        QCOMPARE(termsOf("222÷6"), "+222 +3000 -180 +700 -42");
        QCOMPARE(termsOf("column 3+2-8"), "+3 +2 +100 -8");
        QCOMPARE(termsOf("column 4-7+9"), "+4 +100 -7 +9 -100");
    }

    void theTutorSaysWhy() {
        QCOMPARE(
            reasonsOf("37×6").mid(1),
            (QStringList{"Set 37 on the left, and keep 2 rod(s) free for the answer.",
                         "Work from the right: first the 7. 7 × 6 = 42. Add 42.", "7 × 6 = 42. Add 42.",
                         "The 7 has been multiplied, so clear it.",
                         "Next comes the 3. 3 × 6 = 18, so 30 × 6 = 180. Add 180.",
                         "30 × 6 = 180. Add 180. No room for 80, so add 100 and take the big friend, 20.",
                         "The 3 has been multiplied, so clear it."}));
        const QStringList revising = reasonsOf("84÷28");
        QCOMPARE(revising[2],
                 "Guess from the first digits, 8 ÷ 2, and try 4. Set it two rods left of the 8.");
        QCOMPARE(revising[4], "4 × 8 = 32 is more than the 4 that is left, so lower the 4 to 3.");
        QCOMPARE(revising[5], "We took 20 once too often, so put it back.");
        QCOMPARE(readingOf(taskOf("85÷28")), "The answer is 3, and 1 is left over.");
        QVERIFY(readingOf(taskOf("0.2÷3")).endsWith("0.0666. To three places, that is 0.067."));
        QCOMPARE(readingOf(taskOf("column 3+2-8")),
                 "The beads are 3 short of the 100 that we borrowed, so the total is −3.");
        QCOMPARE(solvedText(taskOf("1.25×1.25")), "1.25 × 1.25 = 1.5625 ≈ 1.563");
    }

    void anAnswerMayHaveZerosThatChangeNothing() {
        for (const auto& [id, right, wrong] :
             {std::tuple{"37×6", "222 222.0 222r0 0222", "22 2220 -222 222r1 r ."},
              {"85÷28", "3r1 03r01", "3 3.1 3r 3r10 1r3"},
              {"0.4×0.5", "0.2 .2 0.20", "2 0.02 0.2.0"},
              {"8.5÷2.8", "3.036", "3.035 3.0357 3"},
              {"36÷0.04", "900", "9 90"},
              {"column 3+2-8", "-3", "3 97 -"}}) {
            const Task task = taskOf(id);
            for (const QByteArray& typed : QByteArray(right).split(' '))
                QVERIFY2(task.accepts(typed.toStdString()), typed.constData());
            for (const QByteArray& typed : (QByteArray(wrong) + ' ').split(' '))
                QVERIFY2(!task.accepts(typed.toStdString()), typed.constData());
        }
        for (const char* id : {"5÷0", "×3", "2×3×4", "product 2+3", "column", "column 5",
                               "999999999×999999999", "1÷0.0000000000000003"})
            QVERIFY2(!Task::fromId(id), id);
    }

    void productsAreReadAsMeant() {
        for (const auto& [text, meant] : {std::pair{"37*6", "37×6"},
                                          {" 37 x 6 = ?", "37×6"},
                                          {"٣٧×٦", "37×6"},
                                          {"85/28", "85÷28"},
                                          {"85 : 28", "85÷28"},
                                          {"1,234×5", "1234×5"},
                                          {"1.234×5", "1.234×5"},
                                          {"1.234.567÷7", "1234567÷7"},
                                          {"1,5·.25", "1.5×0.25"},
                                          {"0,125×8", "0.125×8"},
                                          {"1,234.5÷2", "1234.5÷2"},
                                          {"١٫٥×٢", "1.5×2"}}) {
            const Reading reading = readSum(QString::fromUtf8(text), abacus::mostRods);
            QCOMPARE(reading.refusal, "");
            QCOMPARE(reading.product.value_or(Product{}).id(), meant);
        }
        QCOMPARE(readSum("37×6", 3).refusal, "That needs 4 rods, and this soroban has 3.");
        QCOMPARE(readNumber("3×4", 5).refusal, "Type just one number.");
    }

    void anyTypedProductIsRefusedOrCanBeWorked() {
        Random random(3);
        const QString alphabet = "000112599999999.,";
        int worked = 0;
        for (int run = 0; run < 6000; ++run) {
            QString text;
            for (int length = random.between(2, 22); length > 0; --length)
                text += alphabet[random.between(0, static_cast<int>(alphabet.size()) - 1)];
            text.insert(random.between(0, static_cast<int>(text.size())), run % 2 == 0 ? '*' : '/');
            const Reading reading = readSum(text, abacus::mostRods);
            QVERIFY2(reading.refusal.isEmpty() == reading.product.has_value(), qPrintable(text));
            const Task task = Task::of(reading.product.value_or(Product{}));
            QVERIFY2(replayed(task, Order::ComplementLast) == task.sum.result() && Task::fromId(task.id()),
                     qPrintable(text));
            worked += reading.product ? 1 : 0;
        }
        QVERIFY(worked > 1000);
    }

    void eachDrillAsksItsOwnKind() {
        Random random(4);
        for (const auto& [drill, topic] : {std::pair{Drill::Columns, TopicId::AddingColumns},
                                           {Drill::Products, TopicId::MultiplyingOnBeads},
                                           {Drill::Quotients, TopicId::DividingOnBeads},
                                           {Drill::Decimals, TopicId::DecimalsOnBeads}}) {
            for (int run = 0; run < 40; ++run) {
                for (const Task& task : practiceTasks(
                         {.drill = drill, .signs = Signs::Both, .digits = {1 + (run % 4)}}, {}, random))
                    QVERIFY2(task.topic() == topic &&
                                 Asked(task).endsOn(replayed(task, Order::ComplementLast).value_or(0)),
                             task.id().c_str());
            }
        }
        for (int kyu = 1; kyu <= firstKyu; ++kyu) {
            std::set<QString> parts;
            for (const Task& task : practiceFor(kyu, random))
                parts.insert(Asked(task).signs.left(1));
            QCOMPARE(parts.size(), kyu <= 8 ? 3U : 2U);
        }
    }

    void aLessonMeetsNothingBeforeItIsTaught() {
        std::set<std::string_view> met;
        for (const Lesson& lesson : lessons()) {
            met.insert(lesson.id);
            for (const std::string_view id : lesson.tasks) {
                const Task task = taskOf(id);
                const bool borrows = std::ranges::count(task.stages, Stage::Kind::Borrow, &Stage::kind) > 0;
                QVERIFY2(borrows == (lesson.id == "column-negative"), task.id().c_str());
                QVERIFY2(met.contains("divide-revise") ? isRevised(task) || lesson.id != "divide-revise"
                                                       : !isRevised(task),
                         task.id().c_str());
                QVERIFY2(task.product.isRounded() == (lesson.id == "divide-round"), task.id().c_str());
                QVERIFY2((task.answer().find('r') != std::string::npos) == (lesson.id == "divide-remainder"),
                         task.id().c_str());
            }
        }
    }
};

NUMBERYARD_SUITE(WrittenTest)
#include "written_test.moc"
