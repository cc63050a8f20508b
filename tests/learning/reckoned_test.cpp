#include "core/names.h"
#include "learning/question_checks.h"
#include "support/suite.h"

#include <set>
#include <unordered_set>

using namespace numberyard;
using namespace numberyard::test;

// Every question that the registry can ask, against a reckoning of the tests' own.
class ReckonedTest : public Suite {
    Q_OBJECT

    using Exact = reckoning::Exact;

    // FNV-1a, of all that there is to a question.
    struct Digest {
        quint64 value = 14695981039346656037U;

        void add(qint64 number) { value = (value ^ static_cast<quint64>(number)) * 1099511628211U; }
        void add(Fraction number) {
            add(qint64{number.numerator()});
            add(qint64{number.denominator()});
        }
        void add(const std::string& text) {
            for (const char* letter = text.c_str(); *letter != 0; ++letter)
                add(qint64{*letter});
            add(qint64{0});
        }
        void add(const Figure& figure) {
            for (const Amount& amount : figure.amounts) {
                add(amount.unit);
                add(qint64{amount.count} + (100 * qint64{amount.row}) +
                    (1000 * static_cast<qint64>(amount.tone)));
            }
            for (const Fraction number : {figure.from, figure.to, figure.start, Fraction(figure.divisions)})
                add(number);
        }
        void add(const Question& question) {
            const Parts& parts = question.parts();
            add(question.id());
            add(parts.answer);
            for (const std::vector<Term>* terms : {&parts.arguments, &parts.choices, &parts.steps}) {
                for (const Term& term : *terms)
                    add(term);
            }
            for (const Parts::Pitfall& slip : parts.slips)
                add(slip.given);
            add(parts.model);
            add(parts.shown);
        }
    };

    static quint64 digestOf(const Question& question) {
        Digest digest;
        digest.add(question);
        return digest.value;
    }

    // NUMBERYARD_SEEDS asks for a deeper search.
    static int seedsFor(const Question& item) {
        constexpr int usual = 2000;
        return item.isFact() ? 1 + static_cast<int>(item.parts().forms.size())
                             : std::max(usual, qEnvironmentVariableIntValue("NUMBERYARD_SEEDS"));
    }

    static TopicLimits limitsOf(TopicId topic) {
        for (const TopicLimits& limits : topicLimits) {
            if (QByteArrayView(limits.keys).toByteArray().split(' ').contains(QByteArrayView(nameOf(topic))))
                return limits;
        }
        return {};
    }

    // What all the questions of one kind come to.
    struct Tally {
        int asked = 0;
        std::map<std::string, std::string> answerById;
        std::map<std::string, int> byAnswer;
        // Of the answer among its choices: where it stands, and how many are smaller.
        std::map<qsizetype, int> byPlace;
        std::map<qsizetype, int> byRank;

        void add(const Question& question) {
            const Parts& parts = question.parts();
            ++asked;
            ++byAnswer[parts.answer];
            reckoning::require(answerById.emplace(question.id(), parts.answer).first->second ==
                                       parts.answer ||
                                   question.accepts(answerById[question.id()]),
                               "two questions have one id");
            if (parts.choices.empty())
                return;
            ++byPlace[std::ranges::find(parts.choices, parts.answer) - parts.choices.begin()];
            if (reckoning::isNumber(parts.answer))
                ++byRank[std::ranges::count_if(parts.choices, [&parts](const Term& choice) {
                    return reckoning::worthOf(choice) < reckoning::worthOf(parts.answer);
                })];
        }

        // No way of guessing does much better than a toss of a coin.
        void checkVariety(int fewest) const {
            const auto isRare = [this](const auto& entry) { return entry.second <= 0.6 * asked; };
            reckoning::require(std::ssize(answerById) >= fewest, "there are too few questions");
            reckoning::require(std::ranges::all_of(byAnswer, isRare), "one answer is too common");
            reckoning::require(std::ranges::all_of(byPlace, isRare) && std::ranges::all_of(byRank, isRare),
                               "the answer stands out among the choices");
        }
    };

    // Returns the largest number in any of them. `question` is left at the one that fails.
    static Exact checkItem(const Question& item, const TopicLimits& limits, Question& question) {
        using namespace reckoning;
        // Judging and correcting are the same code for every question of a kind, and take longest.
        constexpr std::size_t judgedInFull = 40;
        std::unordered_set<quint64> seen;
        std::size_t withSlips = 0;
        Tally tally;
        Exact largest;
        for (int seed = 0, seeds = seedsFor(item); seed < seeds; ++seed) {
            question = Question::named(item.topic(), item.item(), seed);
            tally.add(question);
            if (!seen.insert(digestOf(question)).second)
                continue;
            const AskedQuestion asked(question);
            checkAnswer(question, asked);
            checkSteps(question, asked);
            largest = std::max(largest, checkRange(question, asked, limits));
            checkFigures(question, asked);
            checkPad(question);
            withSlips += checkSlips(question, asked) ? 1 : 0;
            checkEqualAnswers(question, asked);
            if (seen.size() <= judgedInFull)
                checkCorrections(question);
        }
        if (!item.isFact()) {
            // The first years have few numbers to choose from.
            tally.checkVariety(topicOf(item.topic()).year == 0 ? 5 : 9);
            require(2 * withSlips > seen.size(), "most have no slip that a child could enter");
        }
        return largest;
    }

private slots:
    void everyQuestionOfATopicIsSound_data() {
        QTest::addColumn<int>("number");
        for (const TopicId topic : allStations())
            QTest::newRow(std::string(nameOf(topic)).c_str()) << static_cast<int>(topic);
    }

    void everyQuestionOfATopicIsSound() {
        QFETCH(const int, number);
        const auto topic = static_cast<TopicId>(number);
        const TopicLimits limits = limitsOf(topic);
        QVERIFY2(limits.most > 0, "The topic needs a line in topic_limits.h");
        Exact largest;
        std::string faults;
        for (const Question& item : itemsOf(topic)) {
            Question question = item;
            try {
                largest = std::max(largest, checkItem(item, limits, question));
            } catch (const std::exception& fault) {
                faults += item.item() + ", " + question.id() + " is " + question.answer() + ": " +
                          fault.what() + '\n';
            }
        }
        QVERIFY2(faults.empty(), faults.c_str());
        QVERIFY2(Exact(limits.most, 3) <= largest, "The topic uses little of its range");
    }

    void theOtherGamesWrittenQuestionsAreRightToo() {
        for (const TopicId topic : stationsOf(Strand::Branches)) {
            for (const Question& item : itemsOf(topic)) {
                for (int seed = 0; seed < seedsFor(item); ++seed) {
                    const Question question = Question::named(topic, item.item(), seed);
                    QVERIFY_THROWS_NO_EXCEPTION(
                        reckoning::checkAnswer(question, reckoning::AskedQuestion(question)));
                    QVERIFY2(reckoning::entered(question, question.answer()), question.id().c_str());
                }
            }
        }
    }

    void aQuestionComesBackFromWhatIsStored() {
        Random random(3);
        for (const TopicId topic : allTopics()) {
            for (const Question& item : itemsOf(topic)) {
                for (int times = 0; times < 10; ++times) {
                    const Question question = item.another(random);
                    std::tuple<TopicId, std::string, int> stored;
                    Question::fields(question, [&]<typename Value>(const char*, Value& value) {
                        std::get<Value>(stored) = value;
                    });
                    Question back;
                    Question::fields(back, [&]<typename Value>(const char*, Value& value) {
                        value = std::get<Value>(stored);
                    });
                    QVERIFY2(back == question && back.item() == item.item() &&
                                 digestOf(back) == digestOf(question),
                             question.id().c_str());
                }
            }
        }
        QVERIFY(Question::named(TopicId::TimesTables, "no such item", 4).id().empty());
    }

    // A saved race holds only seeds, and devices in one room must agree. Change it only with a generator.
    void aSeedGivesTheSameQuestionOnEveryCompiler() {
        Digest digest;
        for (const TopicId topic : allTopics()) {
            for (const Question& item : itemsOf(topic)) {
                for (int seed = 0; seed < std::min(25, seedsFor(item)); ++seed)
                    digest.add(Question::named(topic, item.item(), seed));
            }
        }
        QCOMPARE(digest.value, Q_UINT64_C(15612956023364596278));
    }
};

NUMBERYARD_SUITE(ReckonedTest)
#include "reckoned_test.moc"
