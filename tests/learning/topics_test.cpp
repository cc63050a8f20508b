#include "core/names.h"
#include "games/soroban/rules/task.h"
#include "learning/topics.h"
#include "support/files.h"
#include "support/suite.h"

#include <set>

using namespace numberyard;
using namespace numberyard::test;

class TopicsTest : public Suite {
    Q_OBJECT

    // With this in the blank, and products before sums.
    static bool holds(const Question& question, Fraction blank) {
        using enum Question::Token::Kind;
        Fraction balance;
        Fraction term = 1;
        Fraction side = 1;
        bool dividing = false;
        for (const auto& [kind, value] : question.tokens()) {
            if (kind == Number || kind == Blank) {
                const Fraction number = kind == Blank ? blank : value;
                term = dividing ? term / number : term * number;
            } else if (kind != Times && kind != Divide) {
                balance = balance + term;
                side = kind == Equals ? -side : side;
                term = kind == Minus ? -side : side;
            }
            dividing = kind == Divide;
        }
        return balance + term == 0;
    }

    static std::vector<Question> questionsOf(const Topic& topic) {
        std::vector<Question> questions = factsOf(topic.id);
        for (Random random(1); topic.ask && questions.size() < 200;)
            questions.push_back(askAbout(topic.id, random).value_or(Question()));
        return questions;
    }

private slots:
    void everyAnswerMakesItsEquationTrueAndCanBeGiven() {
        for (const Topic& topic : allTopics()) {
            for (const Question& question : questionsOf(topic)) {
                QVERIFY2(holds(question, question.answer()) && !holds(question, question.answer() + 1),
                         question.id().c_str());
                QCOMPARE(std::ranges::count(question.shape(), '?'), 1);
                QVERIFY(question.answer().isWhole() && question.wholeAnswer() >= 0);
                QVERIFY(question.wholeAnswer() <= (question.input() == AnswerInput::Tiles ? 10 : 999));
            }
        }
    }

    void everyTopicHasItsOwnKeyAGameAndEarlierNeeds() {
        const QByteArrayList games = readFile(sourcePath("src/games/list.txt")).simplified().split(' ');
        std::set<std::string_view> earlier;
        for (const Topic& topic : allTopics()) {
            QVERIFY(games.contains(QByteArrayView(topic.game)));
            // The race is what asks facts, and it asks nothing else.
            QCOMPARE(topic.game == "race", !topic.facts.empty());
            for (const std::string_view need : topic.needs)
                QVERIFY2(earlier.contains(need), need.data());
            QVERIFY(earlier.insert(topic.key).second);
        }
    }

    // Lesson codes hold the numbers, and the records the keys.
    void numbersAndKeysNeverChange() {
        const QByteArrayList keys =
            QByteArray(
                "bonds.5 bonds.10 places.read places.make add.direct add.five add.ten subtract.direct "
                "subtract.five subtract.ten add.mental reflect.plan equation.simplify equation.sum "
                "equation.product equation.written equation.mental chance.weigh bonds.20 bonds.100 doubles "
                "halves tables divisions")
                .split(' ');
        for (int number = 0; const QByteArray& key : keys)
            QCOMPARE(fromName<TopicId>(key.toStdString()), static_cast<TopicId>(number++));
        QVERIFY(!fromName<TopicId>("bonds"));
        QCOMPARE(Question::named(TopicId::TimesTables, "7*8=?").answer(), 56);
        QCOMPARE(factNamed("14/2=?").value_or(Question()).topic(), TopicId::Halves);
    }

    void aSorobanTopicAsksWhatTheGameWouldRecordUnderIt() {
        using enum TopicId;
        for (const TopicId id : {AddingDirectly, AddingThroughFive, AddingThroughTen, SubtractingDirectly,
                                 SubtractingThroughFive, SubtractingThroughTen}) {
            for (const Question& question : questionsOf(topicOf(id))) {
                const std::string sum = question.id().substr(0, question.id().find('='));
                QVERIFY2(soroban::Task::fromId(sum).value_or(soroban::Task::read(1)).topic() == id,
                         sum.c_str());
            }
        }
    }

    void aQuestionCanHoldFractions() {
        const Question question({}, {"(1/2)*?=(3/8)", {3, 4}});
        QCOMPARE(question.shape(), "#*?=#");
        QVERIFY(holds(question, question.answer()));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Question({}, {"(1/2*?=x", 1}));
    }
};

NUMBERYARD_SUITE(TopicsTest)
#include "topics_test.moc"
