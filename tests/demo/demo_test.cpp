#include "demo/demo_school.h"
#include "devices/tablet.h"
#include "records/kept.h"
#include "school/policy/pin.h"
#include "support/suite.h"

#include <set>

using namespace Qt::StringLiterals;

namespace numberyard::test {
namespace {

using Planted = demo::Plant::Kind;

// A Friday.
constexpr int demoDay = 20770;

// Of a child's answers on some days, the share of those chosen that pass the test.
double demoShare(const demo::Child& child, Dates dates, const std::function<bool(const Attempt&)>& chosen,
                 const std::function<bool(const Attempt&)>& passes) {
    double all = 0;
    double passed = 0;
    for (const Recorded& answer : child.answers()) {
        if (dates.has(answer.day) && chosen(answer.attempt)) {
            ++all;
            passed += passes(answer.attempt) ? 1 : 0;
        }
    }
    return passed / all;
}

} // namespace

class DemoTest : public Suite {
    Q_OBJECT

private slots:
    static void hasTwoUnevenClassesAYear() {
        const demo::Plan plan{demoDay};
        const std::vector<int> mondays = demo::mondaysOf(plan);
        QCOMPARE(std::ssize(mondays), 38);
        QCOMPARE(mondays.back(), demoDay - 4);
        QCOMPARE(mondays.back() - mondays.front(), 7 * 44);
        const std::vector<demo::Class> classes = demo::classesOf(plan);
        for (int year = 0; year <= 6; ++year)
            QCOMPARE(std::ranges::count(classes, year, &demo::Class::year), 2);
        QCOMPARE(std::ranges::count(classes, true, &demo::Class::hasPasswords), 2);
        std::map<demo::Class::Habit, std::vector<demo::Session>> sessions;
        std::set<std::ptrdiff_t> plantCounts;
        for (const demo::Class& each : classes) {
            QVERIFY(each.children.size() >= 26 && each.children.size() <= 31);
            sessions[each.habit] = each.sessions;
            plantCounts.insert(std::ranges::count_if(
                each.children, [](const demo::Child& child) { return child.plant.has_value(); }));
            for (const demo::Session& session : each.sessions) {
                const int monday = *std::prev(std::ranges::upper_bound(mondays, session.day));
                QVERIFY(session.day - monday < 5 && session.day <= demoDay);
                QVERIFY(session.second >= 9 * 3600 && session.second < 15 * 3600);
            }
        }
        using enum demo::Class::Habit;
        QVERIFY(sessions[Usual].size() >= 76 && sessions[Usual].size() <= 114);
        QVERIFY(sessions[Keen].size() > 140);
        QVERIFY(sessions[Rare].size() < 30);
        QVERIFY(sessions[Late].front().day > mondays.at(20));
        QVERIFY(plantCounts.contains(0) && *plantCounts.rbegin() >= 7);
    }

    static void hasAwkwardNames() {
        std::set<QString> given;
        std::set<QString> family;
        std::set<QChar::Script> scripts;
        const demo::Class first = demo::classesOf({demoDay}).front();
        for (const demo::Child& child : first.children) {
            given.insert(QString::fromStdString(child.given));
            family.insert(QString::fromStdString(child.family));
            if (child.given.size() + child.family.size() >= 24)
                scripts.insert(QString::fromStdString(child.given).front().script());
        }
        QCOMPARE(given.size(), first.children.size() - 1);
        QCOMPARE(family.size(), first.children.size() - 1);
        QVERIFY(scripts == std::set({QChar::Script_Latin, QChar::Script_Arabic, QChar::Script_Han}));
    }

    static void whatIsPlantedShowsInTheAnswers() {
        const demo::Class played = demo::simulate({.today = demoDay, .classes = 1, .weeks = 12}).front();
        const auto any = [](const Attempt& /*answer*/) { return true; };
        const auto isRight = [](const Attempt& answer) { return answer.right; };
        const auto isHasty = [](const Attempt& answer) { return answer.time < 1500 && !answer.right; };
        std::map<Planted, int> counts;
        for (const demo::Child& child : played.children) {
            if (!child.plant) {
                QVERIFY(demoShare(child, {}, any, isHasty) < 0.1);
                continue;
            }
            const demo::Plant plant = *child.plant;
            const auto isThere = [&](const Attempt& answer) { return answer.topic == plant.topic; };
            const auto isTheSlip = [&](const Attempt& answer) {
                return plant.slip && answer.slip == nameOf(*plant.slip);
            };
            const Dates since{plant.since};
            const Dates before{0, plant.since - 1};
            Ledger ledger;
            for (const auto& [attempt, day] : child.answers())
                ledger.add(day, attempt);
            const auto wentWell = [&](const Attempt& answer) {
                return ledger.totalsOf(before, answer.topic).accuracy() >= 0.75;
            };
            const std::map<Planted, bool> shows{
                {Planted::Stuck, demoShare(child, since, isThere, isRight) < 0.55},
                // Go turns to other topics to keep their success up, so it shows only in those that went
                // well.
                {Planted::Slipping, demoShare(child, since, wentWell, isRight) <
                                        demoShare(child, before, wentWell, isRight) - 0.1},
                // Guesses come in runs, so their share varies widely. Most of those that were made must show.
                {Planted::Guessing,
                 demoShare(child, since, any, isHasty) > 0.1 &&
                     2 * std::ranges::count_if(child.answers(), isHasty, &Recorded::attempt) > plant.answers},
                {Planted::Stopped, child.rounds.back().day < plant.since},
                {Planted::SharedSlip, demoShare(child, since, isThere, isTheSlip) > 0.25}};
            QVERIFY2(shows.at(plant.kind), nameOf(plant.kind).data());
            ++counts[plant.kind];
        }
        QCOMPARE(std::ssize(counts), 5);
        QVERIFY(counts[Planted::SharedSlip] >= 3);
    }

    static void aSeedGivesOneSchool() {
        const auto roundsFrom = [](std::uint64_t seed) {
            const demo::Plan plan{.today = demoDay, .seed = seed, .classes = 2, .weeks = 3, .classSize = 4};
            return demo::simulate(plan).front().children.front().rounds;
        };
        QVERIFY(roundsFrom(1) == roundsFrom(1));
        QVERIFY(roundsFrom(1) != roundsFrom(2));
    }

    static void playsEveryGame() {
        std::set<std::string> games;
        std::set<Trip::Kind> trips;
        int algebraSlips = 0;
        for (const demo::Class& each : demo::simulate({.today = demoDay, .classes = 3, .weeks = 8})) {
            for (const demo::Child& child : each.children) {
                for (const demo::Round& round : child.rounds) {
                    games.insert(round.game);
                    trips.insert(round.trip.kind);
                    algebraSlips +=
                        static_cast<int>(std::ranges::count(round.answers, "one-side", &Attempt::slip));
                }
            }
        }
        QCOMPARE(std::ssize(games), 5);
        QCOMPARE(trips.size(), namesOf(Trip::Kind{}).size());
        QVERIFY(algebraSlips > 0);
    }

    static void isWrittenAsRecords() {
        const QTemporaryDir folder(quickFolderTemplate());
        const demo::Plan plan{.today = demoDay, .classes = 2, .weeks = 8};
        const std::vector<demo::Class> written = demo::writeSchool(folder.path(), plan);
        Tablet board(folder.path());
        QCOMPARE(board.of(schoolSubject)->read({Shelf::Progress, u"invented"_s}).version, 1);
        const pin::Record pin = pin::Record::from(board.records.device().read(pin::Record::key()));
        QVERIFY(finished(pin::checking(pin.hash, u"1234"_s)));
        QVERIFY(board.school.classNamed(u"Year 2 Oak"_s).hasPasswords);
        QVERIFY(board.school.matches().isEmpty());

        const SchoolClass oak = board.school.classNamed(u"Year 4 Oak"_s);
        QCOMPARE(oak.groups.size(), 2);
        QCOMPARE(oak.assignments.size(), 6);
        QCOMPARE(board.school.pupilsOf(oak.id).size(), std::ssize(written.front().children));
        const demo::Class played = demo::simulate(plan).front();
        std::set<bool> done;
        std::size_t checks = 0;
        for (std::size_t place = 0; place < played.children.size(); ++place) {
            const QString id = QString::fromStdString(written.front().children[place].id);
            const History history = board.history(id);
            QCOMPARE(history.answers.size(), played.children[place].answers().size());
            QVERIFY(!history.incomplete);
            QVERIFY(Kept<Journey>(*board.of(id), {Shelf::Progress, u"journey"_s})->placed);
            done.insert(oak.assignments.first().isDone(history.ledger, demoDay));
            checks += history.ledger.scores.size();
        }
        QCOMPARE(std::ssize(done), 2);
        QVERIFY(checks > 20);
    }
};

NUMBERYARD_SUITE(DemoTest)

} // namespace numberyard::test

#include "demo_test.moc"
