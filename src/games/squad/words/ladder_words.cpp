#include "games/squad/words/ladder_words.h"

#include <QCoreApplication>

namespace numberyard::squad {
namespace {

struct Ladder {
    Q_DECLARE_TR_FUNCTIONS(Ladder)
};

QString clueFor(Cue cue) {
    const std::array clues{Ladder::tr("Throw against me, and count my picks. Can you find my habit?"),
                           Ladder::tr("Watch what I pick after my own last pick."),
                           Ladder::tr("Watch what I pick after your last pick."),
                           Ladder::tr("Watch my odd throws, and my even ones."),
                           Ladder::tr("Watch what I pick after I win, lose or tie.")};
    return clues.at(static_cast<std::size_t>(cue));
}

} // namespace

QString captainName(int rung) {
    const std::array<QString, rungs> names{
        Ladder::tr("Stubborn Rhino"),  Ladder::tr("Bookish Owl"),  Ladder::tr("Woolly Sheep"),
        Ladder::tr("Sly Crab"),        Ladder::tr("Sleepy Sloth"), Ladder::tr("Dizzy Hamster"),
        Ladder::tr("Chatty Parrot"),   Ladder::tr("Clever Fox"),   Ladder::tr("Drummer Zebra"),
        Ladder::tr("Moody Chameleon"), Ladder::tr("Jumpy Frog"),   Ladder::tr("King Lion")};
    return names.at(static_cast<std::size_t>(rung));
}

QString habitOf(int rung) {
    const std::array<QString, rungs> habits{
        Ladder::tr("I pick rock %1 times in 10."),
        Ladder::tr("I pick paper %1 times in 10."),
        Ladder::tr("I pick rock %1 times in 10, and never scissors. So paper cannot lose."),
        Ladder::tr("I pick scissors %1 times in 10, and never rock. So scissors cannot lose."),
        Ladder::tr("I pick the same again %1 times in 10."),
        Ladder::tr("I go round rock, paper, scissors %1 times in 10."),
        Ladder::tr("I copy your last pick %1 times in 10."),
        Ladder::tr("I pick what beats your last pick %1 times in 10."),
        Ladder::tr("I pick rock on odd throws and scissors on even ones, %1 times in 10."),
        Ladder::tr("After a win I pick scissors, after a loss paper, and after a tie rock, %1 times in 10."),
        Ladder::tr("I never pick the same twice. Each of the others comes %1 times in 10."),
        Ladder::tr("I copy your last pick %1 times in 10, and never pick what beats it.")};
    return habits.at(static_cast<std::size_t>(rung))
        .arg(std::ranges::max(captainAt(rung).tenths.front().values));
}

QString rowName(Cue cue, int row) {
    const std::array<std::array<QString, 3>, 5> names{
        {{Ladder::tr("Blue's picks")},
         {Ladder::tr("After Blue's rock"), Ladder::tr("After Blue's paper"),
          Ladder::tr("After Blue's scissors")},
         {Ladder::tr("After your rock"), Ladder::tr("After your paper"), Ladder::tr("After your scissors")},
         {Ladder::tr("Odd throws"), Ladder::tr("Even throws")},
         {Ladder::tr("After Blue wins"), Ladder::tr("After Blue loses"), Ladder::tr("After a tie")}}};
    return names.at(static_cast<std::size_t>(cue)).at(static_cast<std::size_t>(row));
}

QString speechOf(const Bout& bout, bool slipped) {
    const Bout::State& state = bout.state();
    if (state.unmarked)
        return slipped ? Ladder::tr("Look again. What is my fighter holding?")
                       : Ladder::tr("What did I pick? Tap its box in the gold row.");
    if (bout.warmUpLeft() > 0)
        return clueFor(bout.captain().cue);
    if (std::ssize(state.throws) == state.first)
        return Ladder::tr("Now it counts! Use your chart to choose.");
    return bout.captain().rows() == 1 ? Ladder::tr("What does your chart say? Pick a weapon.")
                                      : Ladder::tr("What does the gold row say? Pick a weapon.");
}

QString stageOf(const Bout& bout) {
    const int count = static_cast<int>(bout.state().throws.size()) + (bout.state().unmarked ? 0 : 1);
    return count <= bout.state().first
               ? Ladder::tr("Warm-up: throw %1 of %2").arg(count).arg(bout.state().first)
               : Ladder::tr("Throw %1").arg(count);
}

QString guidanceFor(const View& view, const std::optional<Suggestion>& suggestion, int selected) {
    if (view.phase == Phase::Reveal)
        return Ladder::tr("Rock beats scissors, scissors beat paper, and paper beats rock. Remember Blue's "
                          "weapons, and tap Ready.");
    if (view.phase == Phase::Tie)
        return Ladder::tr("In a tie you both pick again. This rival always picks rock. What beats rock?");
    if (!suggestion)
        return {};
    if (const View::Fighter* held = view.at(selected);
        held && held->role == Role::Flag && selected != suggestion->move.from)
        return Ladder::tr("Careful! This one carries your flag. If it is beaten, you lose.");
    if (selected != suggestion->move.from)
        return view.moves == 0
                   ? Ladder::tr("One of them has a secret flag. Beat that one to win. Tap this fighter.")
                   : Ladder::tr("Tap this fighter.");
    const std::array words{Ladder::tr("Step here."),
                           Ladder::tr("Do you remember its weapon? Step onto it to attack!"),
                           Ladder::tr("These two have the same weapon. Attack, and see what happens!")};
    return words.at(static_cast<std::size_t>(suggestion->aim));
}

} // namespace numberyard::squad
