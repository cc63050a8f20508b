#include "games/squad/rules/sample_matches.h"
#include "support/files.h"
#include "support/suite.h"

#include <QFile>
#include <QRegularExpression>

using namespace numberyard;
using namespace numberyard::squad;
using namespace numberyard::test;
using enum Side;

namespace {

// The same seed, but one side has set up in secret in a way of its own.
Match withSecretsOf(Side side, Rules rules, std::uint64_t seed, Random& random) {
    Match match({rules, false, seed});
    if (rules == Rules::Memory)
        match.apply(Action::ready(Red));
    const Board board = match.progress().board;
    const int first = side == Blue ? 0 : board.squares() - (2 * board.columns);
    const auto anyHome = [&] { return first + random.between(0, (2 * board.columns) - 1); };
    for (const Action action : {Action::placeFlag(side, anyHome()), Action::placeTrap(side, anyHome()),
                                Action::placeDecoy(side, anyHome())})
        match.apply(action);
    for (int times = random.between(0, 9); times > 0; --times)
        match.apply(Action::reshuffle(side));
    return match;
}

bool chooseAlike(const Match& one, const Match& other, Side side, Level level) {
    return choose(level, one.observationsOf(side), Random(5)) ==
           choose(level, other.observationsOf(side), Random(5));
}

void addIncludes(const QString& name, QSet<QString>& reached) {
    static const QRegularExpression include(R"re(#include "games/squad/rules/(\w+)\.h")re");
    if (reached.contains(name))
        return;
    reached << name;
    for (const char* ending : {".h", ".cpp"}) {
        QFile file(sourcePath("src/games/squad/rules/" + name + ending));
        const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        for (const QRegularExpressionMatch& found : include.globalMatch(text))
            addIncludes(found.captured(1), reached);
    }
}

} // namespace

class SquadSecretsTest : public Suite {
    Q_OBJECT

private slots:
    // Two games are played in step until an event tells them apart.
    void gamesThatLookAlikeGiveTheSameViewAndTheSameChoice() {
        int duels = 0;
        int hardChoices = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Rules rules = seed % 2 ? Rules::Memory : Rules::Classic;
            const Side side = seed % 4 < 2 ? Red : Blue;
            const Seat enemy = seatOf(enemyOf(side));
            Random random(seed);
            Match one = withSecretsOf(enemyOf(side), rules, seed, random);
            Match other = one;
            while (other.viewFrom(enemy) == one.viewFrom(enemy))
                other = withSecretsOf(enemyOf(side), rules, seed, random);

            while (!one.progress().result) {
                QVERIFY(one.viewFrom(seatOf(side)) == other.viewFrom(seatOf(side)));
                QVERIFY(one.viewFrom(Seat::Onlooker) == other.viewFrom(Seat::Onlooker));
                QVERIFY(one.observationsOf(side) == other.observationsOf(side));
                QVERIFY(one.viewFrom(enemy) != other.viewFrom(enemy));
                const bool awaited = one.progress().awaited[side];
                for (const Level level : {Level::Random, Level::Easy, Level::Medium})
                    QVERIFY(!awaited || chooseAlike(one, other, side, level));
                if (awaited && random.chance(0.02)) {
                    QVERIFY(chooseAlike(one, other, side, Level::Hard));
                    ++hardChoices;
                }
                const Action action = nextAction(one, Level::Easy, random);
                const Events events = one.apply(action);
                if (events != other.apply(action))
                    break;
                duels += std::holds_alternative<Duel>(events.back()) ? 1 : 0;
            }
        }
        QVERIFY2(duels > 500 && hardChoices > 20, qPrintable(QString("%1, %2").arg(duels).arg(hardChoices)));
    }

    void anOnlookerCannotTellOneDealFromAnother() {
        const Match one = startedMatch({Rules::Memory, true, 1});
        const Match other = startedMatch({Rules::Memory, true, 2});
        QVERIFY(one.viewFrom(Seat::Onlooker) == other.viewFrom(Seat::Onlooker));
        QVERIFY(one.viewFrom(Seat::Red) != other.viewFrom(Seat::Red));
    }

    void aPickIsSecretUntilBothAreIn() {
        Match one = startedMatch({Rules::Classic, false, 1});
        Random random(1);
        while (one.progress().phase == Phase::Moving)
            one.apply(nextAction(one, Level::Easy, random));
        QCOMPARE(one.progress().phase, Phase::Tie);
        Match other = one;
        QVERIFY(one.apply(Action::pick(Red, Weapon::Rock)) == other.apply(Action::pick(Red, Weapon::Paper)));
        QVERIFY(one.observationsOf(Blue) == other.observationsOf(Blue));
        QVERIFY(one.viewFrom(Seat::Onlooker) == other.viewFrom(Seat::Onlooker));
        const Action answer = Action::pick(Blue, Weapon::Scissors);
        QVERIFY(one.apply(answer) != other.apply(answer));
    }

    void observationsHoldTheRevealAndEachThrow() {
        Match match({Rules::Memory, false, 1});
        std::vector<Sighting> shown;
        for (const View::Fighter& fighter : match.viewFrom(Seat::Blue).fighters)
            shown.push_back({fighter.id, fighter.weapon.value_or(Weapon::Rock), 0});
        Random random(1);
        while (!match.progress().result) {
            const int move = match.progress().moves + 1;
            for (const Event& event : match.apply(nextAction(match, Level::Easy, random))) {
                if (const Duel* duel = std::get_if<Duel>(&event)) {
                    shown.push_back({duel->attacker, duel->attackerWeapon, move});
                    shown.push_back({duel->defender, duel->defenderWeapon.value_or(Weapon::Rock), move});
                }
            }
            QVERIFY(match.observationsOf(Blue).sightings == shown);
        }
        QVERIFY(Match({Rules::Classic}).observationsOf(Blue).sightings.empty());
    }

    void neitherTheOpponentNorTheCoachIncludesTheTruth() {
        QSet<QString> reached;
        addIncludes("opponent", reached);
        addIncludes("coach", reached);
        QVERIFY(reached.contains("position") && !reached.contains("state"));
        addIncludes("match", reached);
        QVERIFY(reached.contains("state"));
    }
};

NUMBERYARD_SUITE(SquadSecretsTest)
#include "squad_secrets_test.moc"
