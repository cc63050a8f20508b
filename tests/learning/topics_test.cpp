#include "core/names.h"
#include "games/soroban/rules/task.h"
#include "learning/correction.h"
#include "learning/reckoning.h"
#include "learning/topics.h"
#include "support/files.h"
#include "support/suite.h"

#include <set>

using namespace numberyard;
using namespace numberyard::test;

class TopicsTest : public Suite {
    Q_OBJECT

    static std::vector<Question> questionsOf(TopicId topic) {
        std::vector<Question> questions = factsOf(topic);
        for (Random random(1); topicOf(topic).kinds.front().make && questions.size() < 200;)
            questions.push_back(askAbout(topic, random).value_or(Question()));
        return questions;
    }

    static QStringList idsOf(TopicId topic) {
        QStringList ids;
        for (const Question& fact : factsOf(topic))
            ids << QString::fromStdString(fact.id());
        return ids;
    }

    static QByteArrayList wordsOf(const char* text) { return QByteArray(text).split(' '); }

    static std::set<QByteArray> codesOnTheMainLines(std::string_view Topic::* list) {
        std::set<QByteArray> codes;
        for (const TopicId topic : allStations()) {
            for (const std::string_view code : entriesIn(topicOf(topic).*list))
                codes.insert(QByteArrayView(code).toByteArray());
        }
        return codes;
    }

private slots:
    // questions_test.cpp checks much more of each, the main lines' above all.
    void everyAnswerMakesItsEquationTrue() {
        for (const TopicId topic : allTopics()) {
            for (const Question& question : questionsOf(topic)) {
                const Term& text = question.parts().text;
                QVERIFY(std::ranges::count(text, '?') <= 1);
                if (!question.isFact() && strandOf(topic) != Strand::Branches)
                    continue;
                const std::string next = (reckoning::worthOf(question.answer()) + 1).text();
                QVERIFY2(reckoning::isTrue(withBlankFilled(text, question.answer())) &&
                             !reckoning::isTrue(withBlankFilled(text, next)),
                         question.id().c_str());
                const int answer = QByteArrayView(question.answer()).toInt();
                QVERIFY(answer > 0 && answer <= (question.input() == AnswerInput::Tiles ? 10 : 999));
            }
        }
    }

    void everyTopicHasItsOwnKeyAndNameAndAGame() {
        const QByteArrayList games = readFile(sourcePath("src/games/list.txt")).simplified().split(' ');
        std::set<std::string_view> keys;
        std::set<std::string_view> names;
        for (const TopicId id : allTopics()) {
            const Topic& topic = topicOf(id);
            QVERIFY(games.contains(QByteArrayView(topic.game)));
            QVERIFY(keys.insert(topic.key).second && names.insert(topic.name).second);
            QCOMPARE(fromName<TopicId>(topic.key), id);
            // The race asks the main lines, and nothing else. Only they have facts.
            const bool station = strandOf(id) != Strand::Branches;
            QCOMPARE(topic.game == "race", station);
            QVERIFY(station ? !itemsOf(id).empty() && !topic.emblem.empty() : factsOf(id).empty());
            QVERIFY(!topic.facts || !topic.kinds.front().make);
            std::set<std::string> items;
            for (const Question& item : itemsOf(id))
                QVERIFY2(items.insert(item.item()).second, item.item().c_str());
        }
        QCOMPARE(keys.size(), namesOf(TopicId{}).size());
    }

    // So there is no cycle, either.
    void everyNeedExistsAndComesEarlier() {
        std::set<TopicId> earlier;
        for (const TopicId id : allTopics()) {
            const std::vector<std::string_view> needs = entriesIn(topicOf(id).needs);
            const std::string key(nameOf(id));
            QCOMPARE(needsOf(id).size(), needs.size());
            for (std::size_t index = 0; index < needs.size(); ++index) {
                const TopicId need = needsOf(id)[index];
                QCOMPARE(fromName<TopicId>(needs[index]), need);
                QVERIFY2(earlier.contains(need) && topicOf(need).year <= topicOf(id).year, key.c_str());
            }
            QVERIFY2(!needs.empty() || earlier.empty() || strandOf(id) == Strand::Branches, key.c_str());
            earlier.insert(id);
        }
    }

    void eachLineGoesYearByYear() {
        for (const Strand line : mainLines)
            QVERIFY(std::ranges::is_sorted(stationsOf(line), {}, levelOf));
    }

    void everyReadyToProgressCriterionInNumberHasATopic() {
        const QByteArrayList criteria = wordsOf(
            "1NPV-1 1NPV-2 2NPV-1 2NPV-2 3NPV-1 3NPV-2 3NPV-3 3NPV-4 4NPV-1 4NPV-2 4NPV-3 4NPV-4 5NPV-1 "
            "5NPV-2 "
            "5NPV-3 5NPV-4 5NPV-5 6NPV-1 6NPV-2 6NPV-3 6NPV-4 "
            "1NF-1 1NF-2 2NF-1 3NF-1 3NF-2 3NF-3 4NF-1 4NF-2 4NF-3 5NF-1 5NF-2 "
            "1AS-1 1AS-2 2AS-1 2AS-2 2AS-3 2AS-4 3AS-1 3AS-2 3AS-3 6AS/MD-1 6AS/MD-2 6AS/MD-3 6AS/MD-4 "
            "2MD-1 2MD-2 3MD-1 4MD-1 4MD-2 4MD-3 5MD-1 5MD-2 5MD-3 5MD-4 "
            "3F-1 3F-2 3F-3 3F-4 4F-1 4F-2 4F-3 5F-1 5F-2 5F-3 6F-1 6F-2 6F-3");
        QCOMPARE(std::set(criteria.begin(), criteria.end()).size(), 68U);
        const std::set<QByteArray> codes = codesOnTheMainLines(&Topic::england);
        for (const QByteArray& criterion : criteria)
            QVERIFY2(codes.contains(criterion), criterion.constData());
        for (const QByteArray& code : codes)
            QVERIFY2(criteria.contains(code) || code.startsWith("KS3 "), code.constData());
    }

    void everyCommonCoreFluencyStandardHasATopic() {
        const std::set<QByteArray> codes = codesOnTheMainLines(&Topic::commonCore);
        for (const QByteArray& standard :
             wordsOf("K.OA.A.5 1.OA.C.6 2.OA.B.2 2.NBT.B.5 3.OA.C.7 3.NBT.A.2 4.NBT.B.4 "
                     "5.NBT.B.5 6.NS.B.2 6.NS.B.3 7.EE.B.4a"))
            QVERIFY2(codes.contains(standard), standard.constData());
    }

    // Lesson codes hold the numbers, and the records the keys.
    void numbersAndKeysNeverChange() {
        const QByteArrayList keys = wordsOf(
            "bonds.5 bonds.10 places.read places.make add.direct add.five add.ten subtract.direct "
            "subtract.five subtract.ten add.mental reflect.plan equation.simplify equation.sum "
            "equation.product equation.written equation.mental chance.weigh bonds.20 bonds.100 doubles "
            "halves tables divisions subitise count.10 more.less count.20 compare.20 line.20 count.100 "
            "odd.even count.steps place.100 compare.100 line.100 tens.100 place.1000 line.1000 scales.100 "
            "hundreds.1000 place.10000 line.10000 round.10000 scales.1000 place.millions powers.ten "
            "round.millions scales.any add.5 split.10 add.10 subtract.10 stories.10 add.20 subtract.20 "
            "difference add.ones.tens add.100 subtract.100 make.100 add.tens add.columns subtract.columns "
            "inverses add.hundreds add.large subtract.large groups grouping tables.2.5.10 tables.4.8 "
            "stories.times times.tens multiples times.100 times.hundreds remainders rearrange distribute "
            "factors common.factors multiply.short divide.short multiply.long divide.long fraction.name "
            "fraction.unit fraction.line fraction.add mixed.line mixed.convert mixed.add fraction.of "
            "equivalent fraction.times simplify compare.close compare.unlike unlike.add fraction.multiply "
            "tenths place.decimal line.decimal round.decimal scales.1 decimal.fractions decimal.scale "
            "decimal.facts measures decimal.add decimal.multiply percent.name percent.of relations derive "
            "order ratio unknowns negatives.line negatives.add two.steps "
            "beads.fingers beads.columns beads.multiply beads.divide beads.decimals beads.anzan "
            "beads.dictation beads.kyu equation.one equation.two equation.like equation.brackets "
            "equation.both equation.negatives equation.fractions equation.stories inequalities "
            "equation.singular formulae equation.pairs equation.mistakes light.lenses light.halves "
            "light.coordinates light.dimmers light.sums light.predict light.colours light.symmetry "
            "light.shadows light.angles light.fractions light.order chance.words chance.fractions "
            "chance.trees chance.tally chance.expect");
        for (int number = 0; const QByteArray& key : keys)
            QCOMPARE(fromName<TopicId>(key.toStdString()), static_cast<TopicId>(number++));
        QVERIFY(!fromName<TopicId>("bonds"));
        QCOMPARE(Question::named(TopicId::TimesTables, "7*8=?").answer(), "56");
        QCOMPARE(factNamed("14/2=?").value_or(Question()).topic(), TopicId::Halves);
    }

    // The records hold their ids, and lesson codes their places.
    void theFirstReleasesFactsKeepTheirIdsAndOrder() {
        using enum TopicId;
        for (const auto& [topic, whole, step, set] : {std::tuple{BondsOfFive, 5, 1, "five"},
                                                      {BondsOfTen, 10, 1, "ten"},
                                                      {BondsOfTwenty, 20, 1, "twenty"},
                                                      {BondsOfHundred, 100, 5, "hundred"}}) {
            QStringList ids;
            for (int part = 0; part < whole; part += step)
                ids << QString("%1+?=%2").arg(part).arg(whole);
            QCOMPARE(idsOf(topic), ids);
            QCOMPARE(topicOf(topic).setName, set);
        }
        std::map<TopicId, QStringList> ids;
        for (int first = 1; first <= 12; ++first) {
            ids[Doubles] << QString("%1+%1=?").arg(first);
            ids[Halves] << QString("%1/2=?").arg(2 * first);
            for (int times = 1; times <= 12 && first > 1; ++times) {
                for (const TopicId topic : {TimesTables, Divisions})
                    QCOMPARE(factsOf(topic).at(static_cast<std::size_t>(ids[topic].size())).table(), first);
                ids[TimesTables] << QString("%1*%2=?").arg(times).arg(first);
                ids[Divisions] << QString("%1/%2=?").arg(times * first).arg(first);
            }
        }
        for (const auto& [topic, expected] : ids)
            QCOMPARE(idsOf(topic), expected);
    }

    void aFactIsRatedAsOneInEveryForm() {
        const Question fact = Question::named(TopicId::BondsOfTen, "7+?=10");
        std::set<std::string> ids;
        Random random(2);
        for (int times = 0; times < 50; ++times) {
            const Question form = fact.another(random);
            ids.insert(form.id());
            QVERIFY(isSame(form, fact) && form.attempt("3", 0).ratedAs() == "7+?=10");
            QVERIFY(fact.another(random, false) == fact);
        }
        QVERIFY(ids == std::set<std::string>({"7+?=10", "?+7=10", "10=7+?", "10-7=?"}));
    }

    void aSorobanTopicAsksWhatTheGameWouldRecordUnderIt() {
        using enum TopicId;
        for (const TopicId id : {AddingDirectly, AddingThroughFive, AddingThroughTen, SubtractingDirectly,
                                 SubtractingThroughFive, SubtractingThroughTen}) {
            for (const Question& question : questionsOf(id)) {
                const std::string sum = question.id().substr(0, question.id().find('='));
                QVERIFY2(soroban::Task::fromId(sum).value_or(soroban::Task::read(1)).topic() == id,
                         sum.c_str());
            }
        }
    }

    void aQuestionCanHoldFractions() {
        const Question question(TopicId::TimesTables, {"1/2 * ? = 3/8", "3/4"});
        QCOMPARE(question.id(), "(1/2)*?=(3/8)");
        for (const char* equal : {"3/4", "6/8", "0.75", ",75"})
            QVERIFY2(question.accepts(equal), equal);
        for (const char* other : {"4/3", "3/", "0.7", "", "x"})
            QVERIFY2(!question.accepts(other), other);
    }

    void aSlipThatNoEntryForeseesIsStillNamed() {
        const Question question(TopicId::TimesTables, {"6 * 9 = ?", 54});
        QCOMPARE(question.slipIn("45"), SlipKind::DigitsReversed);
        QCOMPARE(question.slipIn("55"), SlipKind::OffByOne);
        QCOMPARE(question.slipIn("540"), SlipKind::WrongPlace);
        QCOMPARE(question.slipIn("0.54"), SlipKind::WrongPlace);
        QCOMPARE(question.slipIn("-54"), SlipKind::Sign);
        QVERIFY(!question.slipIn("17") && !question.slipIn("") && !question.slipIn("54"));
    }

    void aMissBringsInNoNumbersThatAreBeyondItsQuestion() {
        const Question taking(TopicId::BondsOfTwenty, {"10 - ? = 3", 7});
        QCOMPARE(correctionOf(taking, "6").tried, "10 - 6 = 4");
        QCOMPARE(correctionOf(taking, "13").tried, "");
        const Question sharing(TopicId::Halves, {"1/4 of ? = 3", 12});
        QCOMPARE(correctionOf(sharing, "8").tried, "1/4 of 8 = 2");
        QCOMPARE(correctionOf(sharing, "7").tried, "");
        QCOMPARE(correctionOf(Question(TopicId::Halves, {"-7 + ? = 2", 9}), "5").tried, "-7 + 5 = -2");
    }

    void aSumIsBuiltInTheOrderThatItIsWritten() {
        for (const char* key : {"add.5", "add.10", "add.20"}) {
            for (const Question& fact : factsOf(fromName<TopicId>(key).value_or(TopicId{}))) {
                const std::vector<Amount>& amounts = fact.parts().model.amounts;
                if (fact.id().find('+') == std::string::npos)
                    continue;
                // The odd one of a near double has a colour of its own.
                const int odd = amounts.at(1).tone == Amount::Tone::Third ? amounts.at(1).count : 0;
                QVERIFY2(amounts.front().count + odd == fact.numbers().front(), fact.id().c_str());
            }
        }
    }

    void aMissKeepsTheChildsFractionAndBringsInNoOtherNumber() {
        const Question rest(TopicId::Halves, {"4/10 + ? = 1", "6/10"});
        QCOMPARE(correctionOf(rest, "4/10").tried, "4/10 + 4/10 = 8/10");
        QCOMPARE(correctionOf(rest, "2/5").tried, "4/10 + 2/5 = 8/10");
        QCOMPARE(correctionOf(Question(TopicId::Halves, {"71 * 10 = ?", 710}), "7100").tried, "");
        QCOMPARE(correctionOf(Question(TopicId::Halves, {"7 * 0.1 = ?", "0.7"}), "7").tried, "");
        const Question fit(TopicId::Halves, {.text = "4 : 1/3 = ?", .answer = 12, .lands = {0, {1, 3}}});
        QVERIFY(!correctionOf(fit, "4/3").figure.stray);
        QCOMPARE(correctionOf(fit, "9").figure.stray, Fraction(3));
    }

    void aMissKeepsTheZerosThatLineDecimalsUp() {
        const Question taking(TopicId::Halves, {"20.3 - 2.35 = ?", "17.95"});
        QCOMPARE(correctionOf(taking, "22.05").tried, "22.05 + 2.35 = 24.40");
        QCOMPARE(correctionOf(taking, "7,60").tried, "7.60 + 2.35 = 9.95");
        QCOMPARE(Figure{.places = 2}.written(8), "8.00");
        QCOMPARE(Figure{.places = 2}.written({3799, 500}), "7.598");
    }

    void aMissMarksTheChoiceThatIsNotPrime() {
        const Question prime =
            Question::named(fromName<TopicId>("factors").value_or(TopicId{}), "factors/prime", 5);
        QCOMPARE(prime.parts().slips.size(), 3U);
        for (const Parts::Pitfall& slip : prime.parts().slips)
            QCOMPARE(correctionOf(prime, slip.given).figure.stray, numberIn(slip.given));
    }

    void aMissShowsWhyAChoiceIsNoMultipleOrFactor() {
        Parts parts{.text = "?",
                    .answer = 36,
                    .prompt = Prompt::WhichMultiple,
                    .arguments = {6},
                    .choices = {36, 38}};
        QCOMPARE(correctionOf(Question(TopicId::Halves, parts), "38").tried, "38 = 6 * 6 + 2");
        parts = {.text = "?",
                 .answer = 6,
                 .prompt = Prompt::WhichFactor,
                 .arguments = {24},
                 .choices = {5, 6, 48}};
        QCOMPARE(correctionOf(Question(TopicId::Halves, parts), "5").tried, "24 = 4 * 5 + 4");
        QCOMPARE(correctionOf(Question(TopicId::Halves, parts), "48").tried, "48 > 24");
        QCOMPARE(correctionOf(Question(TopicId::Halves, parts), "0").tried, "");
    }

    void aMissStartsFromTheChildsOwnAnswer() {
        const Correction gap = correctionOf(Question::named(TopicId::BondsOfHundred, "65+?=100"), "45");
        QCOMPARE(gap.tried, "65 + 45 = 110");
        QCOMPARE(gap.figure.stray, Fraction(110));
        QVERIFY(gap.steps == std::vector<Term>({"65 + 5 = 70", "70 + 30 = 100", "5 + 30 = 35"}));

        const Correction product = correctionOf(Question::named(TopicId::TimesTables, "7*6=?"), "36");
        QCOMPARE(product.tried, "6 * 6 = 36");
        QVERIFY(product.steps == std::vector<Term>({"5 * 6 = 30", "2 * 6 = 12", "30 + 12 = 42"}));

        const Correction sum = correctionOf(factNamed("8+5=?").value_or(Question()), "12");
        QVERIFY(sum.steps == std::vector<Term>({"5 = 2 + 3", "8 + 2 = 10", "10 + 3 = 13"}));
    }
};

NUMBERYARD_SUITE(TopicsTest)
#include "topics_test.moc"
