#include "games/squad/model/cards.h"

#include "base/snapshot.h"
#include "games/squad/words/squad_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::squad {
namespace {

void cast(Duellist& duellist, DuelFate::Fate fate, const QString& struck, const QString& after) {
    duellist.fate = fate;
    duellist.poses << struck << after;
}

void beat(Duellist& winner, Duellist& loser) {
    cast(winner, DuelFate::Wins, u"point"_s, u"jump"_s);
    cast(loser, DuelFate::Loses, u"hit-"_s + winner.weapon, u"slump"_s);
}

} // namespace

DuelCard DuelCard::of(const Duel& duel, Side attacking) {
    const QStringList opening{u"wind-up"_s, u"throw"_s};
    Duellist one{snapshot::textOf(attacking), snapshot::textOf(duel.attackerWeapon), {}, opening};
    Duellist other{snapshot::textOf(enemyOf(attacking)),
                   duel.defenderWeapon ? snapshot::textOf(*duel.defenderWeapon) : QString(),
                   {},
                   opening};
    switch (duel.outcome) {
    case Outcome::AttackerWon: beat(one, other); break;
    case Outcome::DefenderWon: beat(other, one); break;
    case Outcome::Tie:
        cast(one, DuelFate::Draws, u"idle"_s, u"shrug"_s);
        cast(other, DuelFate::Draws, u"idle"_s, u"shrug"_s);
        break;
    case Outcome::Absorbed:
        cast(one, DuelFate::Draws, u"idle"_s, u"shrug"_s);
        cast(other, DuelFate::Absorbs, u"absorb"_s, u"absorb"_s);
        break;
    case Outcome::Trapped:
        other.poses = {u"hidden"_s, u"trap"_s};
        cast(one, DuelFate::Loses, u"trapped"_s, u"trapped"_s);
        cast(other, DuelFate::Wins, u"trap"_s, u"trap"_s);
        break;
    case Outcome::FlagTaken:
        other.poses = {u"hidden"_s, u"flag"_s};
        beat(one, other);
        break;
    }
    return {one, other, verdictOf(duel)};
}

OddsCard OddsCard::of(const Odds& odds, Rules rules) {
    const auto armed = [&](Weapon weapon) {
        return QStringList(odds.cases.armed[weapon], u"weapons/"_s + snapshot::textOf(weapon));
    };
    return {armed(loserTo(odds.weapon)) + QStringList(odds.cases.flags, u"roles/flag"_s),
            armed(odds.weapon),
            armed(winnerAgainst(odds.weapon)) + QStringList(odds.cases.traps, u"roles/trap"_s),
            odds.cases.total(),
            methodOf(odds, rules),
            {QString::number(odds.chance().numerator()), QString::number(odds.chance().denominator())}};
}

} // namespace numberyard::squad
