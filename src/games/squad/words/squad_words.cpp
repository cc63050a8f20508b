#include "games/squad/words/squad_words.h"

#include <QCoreApplication>

namespace numberyard::squad {
namespace {

struct Squad {
    Q_DECLARE_TR_FUNCTIONS(Squad)
};

constexpr int countedMoves = 10;

QString beating(Weapon winner) {
    const PerWeapon<QString> words{{Squad::tr("Rock beats scissors!"), Squad::tr("Paper beats rock!"),
                                    Squad::tr("Scissors beat paper!")}};
    return words[winner];
}

QString tying(Weapon weapon) {
    const PerWeapon<QString> words{{Squad::tr("Rock ties with rock!"), Squad::tr("Paper ties with paper!"),
                                    Squad::tr("Scissors tie with scissors!")}};
    return words[weapon];
}

QString countingOf(const Odds& odds, Rules rules) {
    const int cases = odds.cases.total();
    switch (odds.method) {
    case Odds::Method::Seen: return Squad::tr("You can see what this one is.");
    case Odds::Method::FreePick:
        return Squad::tr("It picked again after a tie, so it could hold any of the 3.");
    case Odds::Method::BackRow:
        return Squad::tr("Unmoved at the back: %1, and one is the flag. Equal cases: %2.")
            .arg(odds.unmoved)
            .arg(cases);
    case Odds::Method::FrontRow:
        return Squad::tr("The flag is never in the front row. Equal cases: %1.").arg(cases);
    case Odds::Method::Counted: break;
    }
    return (rules == Rules::Memory ? Squad::tr("Blue's starting mix, without the fallen, leaves %1.")
                                   : Squad::tr("It has moved, so it is no flag or trap. Hidden weapons: %1."))
        .arg(cases);
}

} // namespace

QString gameName() {
    return Squad::tr("Squad RPS");
}

QString gameTagline() {
    return Squad::tr("Duel, remember, find the flag");
}

QString sideName(Side side) {
    return side == Side::Red ? Squad::tr("Red") : Squad::tr("Blue");
}

QString levelName(Level level) {
    if (level == Level::Hard)
        return Squad::tr("Hard");
    return level == Level::Medium ? Squad::tr("Medium") : Squad::tr("Easy");
}

QString computerName() {
    return Squad::tr("Computer");
}

QString waitingFor(const QString& rival) {
    return Squad::tr("Waiting for %1.").arg(rival);
}

QString verdictOf(const Duel& duel) {
    switch (duel.outcome) {
    case Outcome::AttackerWon: return beating(duel.attackerWeapon);
    case Outcome::DefenderWon: return beating(winnerAgainst(duel.attackerWeapon));
    case Outcome::Tie: return tying(duel.attackerWeapon);
    case Outcome::Absorbed: return Squad::tr("The decoy blocks it!");
    case Outcome::Trapped: return Squad::tr("It's a trap!");
    case Outcome::FlagTaken: break;
    }
    return Squad::tr("The flag is found!");
}

QString accountOf(const Events& events, const View& view) {
    const auto nameOfFighter = [&](int id) {
        return sideName(view.fighters.at(static_cast<std::size_t>(id)).side);
    };
    for (const Event& event : events) {
        if (const Duel* duel = std::get_if<Duel>(&event))
            return Squad::tr("%1 attacks.").arg(nameOfFighter(duel->attacker)) + u' ' + verdictOf(*duel);
        if (const Moved* moved = std::get_if<Moved>(&event))
            return Squad::tr("%1 moves.").arg(nameOfFighter(moved->fighter));
        if (const Acted* acted = std::get_if<Acted>(&event); acted && acted->kind == Acted::Kind::Passed)
            return (view.board == Board::guided() ? Squad::tr("%1 waits.") : Squad::tr("%1 ran out of time."))
                .arg(sideName(acted->side));
    }
    return Squad::tr("This is how it began.");
}

QString promptFor(const View& view, bool twoPlayers, bool selected) {
    switch (view.phase) {
    case Phase::Reveal:
        return twoPlayers ? Squad::tr("Remember every weapon, your own too!")
                          : Squad::tr("Remember Blue's weapons!");
    case Phase::SetUp:
        return view.rules == Rules::Classic
                   ? Squad::tr("Tap where to put your flag, then your trap.")
                   : Squad::tr("Tap a fighter to be your flag, then one to be your decoy.");
    case Phase::Tie: return Squad::tr("Pick again, in secret.");
    case Phase::Over: return reasonFor(view.result.value_or(Result{}));
    case Phase::Moving: break;
    }
    if (selected)
        return Squad::tr("Step to a marked square.");
    if (twoPlayers)
        return Squad::tr("%1 to move.").arg(sideName(view.turn));
    return view.turn == Side::Red ? Squad::tr("Your move. Tap a fighter.") : Squad::tr("Blue is thinking.");
}

QString countdownOf(const Progress& progress) {
    if (progress.quietMovesLeft > countedMoves || progress.phase == Phase::Over)
        return {};
    const QString left = Squad::tr("%n move(s) left.", nullptr, progress.quietMovesLeft) + u' ';
    return left +
           (progress.lastAttacker
                ? Squad::tr("Then %1 wins, as the last to attack.").arg(sideName(*progress.lastAttacker))
                : Squad::tr("With no attack it is a draw."));
}

QString titleOf(const Result& result, bool twoPlayers) {
    if (!result.winner)
        return Squad::tr("A draw!");
    return result.winner == Side::Red && !twoPlayers ? Squad::tr("You win!")
                                                     : Squad::tr("%1 wins!").arg(sideName(*result.winner));
}

QString reasonFor(const Result& result) {
    if (!result.winner)
        return Squad::tr("Nobody attacked in 40 moves.");
    const QString loser = sideName(enemyOf(*result.winner));
    switch (result.ending) {
    case Ending::Flag: return Squad::tr("%1's flag has fallen.").arg(loser);
    case Ending::CannotMove: return Squad::tr("%1 cannot move.").arg(loser);
    case Ending::Quiet: break;
    }
    return Squad::tr("Nobody fell in 40 moves, and %1 attacked last.").arg(sideName(*result.winner));
}

QString methodOf(const Odds& odds, Rules rules) {
    return countingOf(odds, rules) +
           (odds.ties() > 0 ? u' ' + Squad::tr("You win half of the ties.") : QString());
}

} // namespace numberyard::squad
