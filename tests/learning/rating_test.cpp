#include "core/names.h"
#include "games/race/rules/homework.h"
#include "games/race/rules/sample_races.h"
#include "support/suite.h"

#include <ranges>

using namespace numberyard;
using namespace numberyard::test;

class RatingTest : public Suite {
    Q_OBJECT

    static TopicId topic(std::string_view key) { return fromName<TopicId>(key).value_or(TopicId{}); }
    static Question product(const char* item) { return Question::named(TopicId::TimesTables, item); }
    static Question quotient(const char* item) { return Question::named(TopicId::Divisions, item); }

    static Mastery after(Mastery mastery, const Question& question, std::string_view pattern, int day = 1) {
        for (const char mark : pattern) {
            Attempt attempt = question.attempt(answerTo(question, mark != 'W'), 2000);
            attempt.helped = mark == 'H';
            attempt.difficulty = mastery.difficultyOf(question);
            mastery.notice({attempt, day});
        }
        return mastery;
    }

private slots:
    void aFactSharesEvidenceWithItsFamily() {
        // A new pupil's first answers would say more of their age than of any fact.
        const Mastery settled = after(after({}, product("3*5=?"), "RWRWRW"), quotient("12/2=?"), "RWRWRW");
        const Mastery mastery = after(after(settled, product("7*8=?"), "RRRR"), product("6*9=?"), "WWWW");
        QVERIFY(mastery.chanceOf(product("7*8=?")) > mastery.chanceOf(product("8*7=?")) + 0.05);
        QVERIFY(mastery.chanceOf(product("8*7=?")) > mastery.chanceOf(product("4*7=?")) + 0.05);
        QVERIFY(mastery.chanceOf(product("9*6=?")) < mastery.chanceOf(product("4*7=?")) - 0.05);
        QVERIFY(mastery.chanceOf(quotient("56/7=?")) > mastery.chanceOf(quotient("28/7=?")) + 0.05);
        QVERIFY(mastery.chanceOf(quotient("54/6=?")) < mastery.chanceOf(quotient("28/7=?")) - 0.05);
        // Only their own answers master it.
        QVERIFY(!after(mastery, product("7*8=?"), "RRRRRRRRRRRR").hasMastered(product("8*7=?")));
    }

    void aSumSharesEvidenceWithItsInverses() {
        const std::string family = Rated::of(TopicId::BondsOfTen, "7+?=10").family;
        QVERIFY(!family.empty());
        for (const char* item : {"3+7=?", "10-3=?", "10-7=?", "3+?=10"})
            QCOMPARE(Rated::of("any", item).family, family);
        for (const char* item : {"3*7=?", "7+4=?", "51435", "10/0=?", "1+2+7=?", "99999999999+1=?"})
            QVERIFY(Rated::of("any", item).family != family);
    }

    // The same answers lift a topic more when they are to its prerequisite than to another of that line.
    void evidenceRunsAlongPrerequisites() {
        const TopicId later = topic("count.steps");
        const Question need = itemsOf(topic("count.100")).front();
        const Question other = itemsOf(topic("odd.even")).front();
        QCOMPARE(needsOf(later), std::vector{need.topic()});
        const auto gap = [&](const Mastery& mastery) {
            return mastery.chanceOf(later) - mastery.chanceOf(topic("line.20"));
        };
        QVERIFY(gap(after(after({}, need, "RRRRRR"), other, "WWWWWW")) >
                gap(after(after({}, need, "WWWWWW"), other, "RRRRRR")) + 0.05);

        const Mastery shaky = after(after({}, need, "WRWR"), other, "WRWR");
        const auto lead = [&](const Mastery& mastery) {
            const auto logit = [](double chance) { return std::log(chance / (1 - chance)); };
            return logit(mastery.chanceOf(need)) - logit(mastery.chanceOf(other));
        };
        QVERIFY(lead(after(shaky, itemsOf(later).front(), "RRRRRRRR")) > lead(shaky) + 0.1);
    }

    void aSchoolLearnsWhatIsHard() {
        Difficulties school;
        Difficulties backwards;
        std::vector<Mastery> pupils;
        for (int pupil = 0; pupil < 30; ++pupil) {
            const Mastery fresh = Mastery().on(1, school);
            pupils.push_back(
                after(after(fresh, product("2*2=?"), "R"), product("7*8=?"), pupil % 5 == 0 ? "R" : "W"));
            school.add(pupils.back().evidence());
        }
        for (const Mastery& pupil : std::views::reverse(pupils))
            backwards.add(pupil.evidence());
        QCOMPARE(Mastery().chanceOf(product("7*8=?")), Mastery().chanceOf(product("2*2=?")));
        const Mastery newcomer = Mastery().on(1, school);
        QVERIFY(newcomer.chanceOf(product("7*8=?")) < newcomer.chanceOf(product("2*2=?")) - 0.15);
        QCOMPARE(Mastery().on(1, backwards).chanceOf(product("7*8=?")), newcomer.chanceOf(product("7*8=?")));
    }

    void aSchoolLearnsWhatARunSays() {
        // Here the second answer is always the opposite of the first, which no rating would expect.
        Forecast forecast;
        const Rated asked = Rated::of("topic", "");
        std::array<double, 2> second{};
        for (int pupil = 0; pupil < 1000; ++pupil) {
            forecast.take(std::to_string(pupil), asked, pupil % 2 == 1);
            second.at(pupil % 2) = forecast.take(std::to_string(pupil), asked, pupil % 2 == 0);
        }
        QVERIFY(second[0] > 0.7 && second[1] < 0.3);
    }

    void whatIsNotPractisedIsForgottenButNotWholly() {
        const Question fact = product("7*8=?");
        const Mastery mastery = after({}, fact, "WRRRRR");
        double before = mastery.chanceOf(fact);
        for (const int day : {3, 10, 30, 100}) {
            const double now = mastery.on(day).chanceOf(fact);
            QVERIFY(now < before);
            before = now;
        }
        QVERIFY(before < mastery.chanceOf(fact) - 0.1);
        QVERIFY(mastery.on(90000).chanceOf(fact) > Mastery().chanceOf(fact));
    }

    void reviewsGrowApartUntilOneIsMissed() {
        const Question fact = product("7*8=?");
        Mastery mastery = after({}, fact, "RRR");
        std::vector<int> gaps;
        for (const char* answer : {"R", "R", "R", "W", "R"}) {
            int gap = 0;
            while (mastery.on(mastery.today() + gap).overdue(fact.topic()) < 1)
                ++gap;
            gaps.push_back(gap);
            mastery = after(mastery, fact, answer, mastery.today() + gap);
        }
        QCOMPARE(gaps, (std::vector{3, 8, 19, 47, 24}));
        QCOMPARE(mastery.on(9000).overdue(TopicId::Divisions), 0);
    }

    void anEndlessTopicIsRatedByKind() {
        const std::vector<Question>& kinds = itemsOf(topic("add.100"));
        QVERIFY(Mastery().chanceOf(kinds.front()) > Mastery().chanceOf(kinds.back()));
        Random random(1);
        Mastery mastery;
        for (int round = 0; round < 10; ++round) {
            mastery = after(mastery, kinds.front().another(random), "W");
            mastery = after(mastery, kinds.back().another(random), "R");
        }
        QCOMPARE(mastery.chanceOf(kinds.back().another(random)), mastery.chanceOf(kinds.back()));
        QVERIFY(mastery.chanceOf(kinds.back()) > mastery.chanceOf(kinds.front()) + 0.2);
    }

    void aRightAnswerWithHelpIsNoEvidence() {
        const Question fact = product("7*8=?");
        QCOMPARE(after({}, fact, "HHHH").chanceOf(fact), Mastery().chanceOf(fact));
    }

    void whatARaceCarriesGivesTheSameChances() {
        Mastery mastery = after(after({}, product("7*8=?"), "RWRR"), product("6*9=?"), "WW");
        mastery = mastery.on(20, mastery.evidence());
        const std::vector items{product("7*8=?"), product("9*6=?"), quotient("56/7=?")};
        for (const Question& item : items)
            QCOMPARE(mastery.about(items).chanceOf(item), mastery.chanceOf(item));
    }

    // It prints the figures of docs/estimate.md.
    void itForecastsAtLeastAsWellAsPlainElo() {
        const int pupils = std::max(300, qEnvironmentVariableIntValue("NUMBERYARD_PUPILS"));
        for (const Improving growth : {Improving::Sudden, Improving::Gradual}) {
            const std::vector<HomeworkRow> rows = homeworkOf(pupils, growth, Random(1));
            const Accuracy ours = accuracyOf(chancesByRatings(rows), rows);
            Accuracy best{0, 1};
            for (const double step : {0.2, 0.3, 0.4, 0.6}) {
                const Accuracy elo = accuracyOf(chancesByPlainElo(rows, step), rows);
                best = {std::max(best.auc, elo.auc), std::min(best.logLoss, elo.logLoss)};
            }
            qInfo("%s, %d rows: AUC %.3f and log loss %.3f; plain Elo at its best %.3f and %.3f",
                  growth == Improving::Sudden ? "sudden" : "gradual", static_cast<int>(rows.size()), ours.auc,
                  ours.logLoss, best.auc, best.logLoss);
            QVERIFY(ours.auc >= best.auc && ours.logLoss <= best.logLoss);
        }
    }
};

NUMBERYARD_SUITE(RatingTest)
#include "rating_test.moc"
