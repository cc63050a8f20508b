#include "demo/year/invented.h"
#include "learning/findings.h"
#include "records/play.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;
using demo::Plant;

namespace {

Observed observedOf(const demo::Child& child, int today) {
    const std::vector<Recorded> answers = child.answers();
    Observed observed{{}, Mastery(answers, today), {}};
    for (std::size_t place = 0; const auto& [attempt, day] : answers) {
        observed.ledger.add(day, attempt);
        if (answers.size() - place++ <= PlaySummary::answersRemembered)
            observed.recent.push_back(attempt);
    }
    return observed;
}

struct Score {
    struct Count {
        int planted = 0;
        int named = 0;
        int rightReason = 0;
    };

    std::map<Plant::Kind, Count> byKind;
    // Of those with nothing planted in them.
    int others = 0;
    std::map<Finding::Kind, int> othersNamed;
    int classes = 0;

    void add(const demo::Class& invented, int today) {
        std::vector<Observed> pupils;
        pupils.reserve(invented.children.size());
        for (const demo::Child& child : invented.children)
            pupils.push_back(observedOf(child, today));
        const std::vector<Finding> findings = findingsIn(pupils, today);
        const std::vector<SharedSlip> slips = sharedSlipsIn(pupils, today, 3);
        ++classes;
        for (int place = 0; place < std::ssize(pupils); ++place) {
            const std::optional<Plant>& plant = invented.children[place].plant;
            const auto finding = std::ranges::find(findings, place, &Finding::pupil);
            const bool named = finding != findings.end();
            if (!plant) {
                ++others;
                if (named)
                    ++othersNamed[finding->kind];
                continue;
            }
            const bool grouped = std::ranges::any_of(slips, [&](const SharedSlip& slip) {
                return slip.example.topic == plant->topic && std::ranges::count(slip.pupils, place) > 0;
            });
            const bool ofSlip = plant->kind == Plant::Kind::SharedSlip;
            Count& count = byKind[plant->kind];
            ++count.planted;
            const bool found = ofSlip ? grouped : named;
            count.named += found ? 1 : 0;
            count.rightReason += found && (ofSlip || finding->kind == reasonFor(plant->kind)) ? 1 : 0;
        }
    }

    static Finding::Kind reasonFor(Plant::Kind kind) {
        switch (kind) {
        case Plant::Kind::Stuck: return Finding::Kind::Stuck;
        case Plant::Kind::Slipping: return Finding::Kind::Slipping;
        case Plant::Kind::Guessing: return Finding::Kind::Guessing;
        default: return Finding::Kind::Absent;
        }
    }
};

} // namespace

// Whom Today names in the invented school, beside who was planted there.
class NamedChildrenTest : public Suite {
    Q_OBJECT

private slots:
    // NUMBERYARD_SCHOOLS gives the figures of docs/desk.md, from whole schools over a whole year.
    void thePlantedChildrenAreNamedWithFewOthers() {
        const int schools = qEnvironmentVariableIntValue("NUMBERYARD_SCHOOLS");
        const int firstSeed = std::max(1, qEnvironmentVariableIntValue("NUMBERYARD_SEED"));
        constexpr int aThursday = 20993;
        Score score;
        // One school has so few planted children that its rate swings by eight points either way.
        for (int school = 0; school < (schools > 0 ? schools : 3); ++school) {
            const demo::Plan plan{.today = aThursday - (school % 4),
                                  .seed = static_cast<std::uint64_t>(firstSeed + school),
                                  .weeks = schools > 0 ? 38 : 12};
            for (const demo::Class& invented : demo::simulate(plan))
                score.add(invented, plan.today);
        }
        Score::Count troubled;
        for (const auto& [kind, count] : score.byKind) {
            qInfo("%s: %d planted, %d named, %d for that reason", std::string(nameOf(kind)).c_str(),
                  count.planted, count.named, count.rightReason);
            if (kind != Plant::Kind::Stopped && kind != Plant::Kind::SharedSlip)
                troubled = {troubled.planted + count.planted, troubled.named + count.named};
        }
        using enum Finding::Kind;
        const int alarms =
            score.othersNamed[Stuck] + score.othersNamed[Slipping] + score.othersNamed[Guessing];
        qInfo("%d others in %d classes: %d stuck, %d slipping, %d guessing, %d not practising", score.others,
              score.classes, score.othersNamed[Stuck], score.othersNamed[Slipping],
              score.othersNamed[Guessing], score.othersNamed[Absent]);
        QVERIFY(troubled.planted >= 15 * score.classes / 14);
        QVERIFY(troubled.named >= 0.75 * troubled.planted);
        QVERIFY(alarms <= 0.03 * score.others);
    }
};

NUMBERYARD_SUITE(NamedChildrenTest)
#include "named_children_test.moc"
