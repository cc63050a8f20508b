#include "games/algebra/words/route_words.h"

#include "games/algebra/words/algebra_words.h"
#include "games/algebra/words/play_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::algebra {
namespace {

struct Choosing {
    Q_DECLARE_TR_FUNCTIONS(Choosing)
};

QString amountOf(const Operation& move) {
    return move.amount ? slashed(printed(notationOf(*move.amount, move.decimals), u'X')) : QString();
}

QString reasonFor(const Operation& move, const Course& course) {
    using enum Operation::Verb;
    const Statement statement = course.statements().at(static_cast<std::size_t>(move.on));
    const bool pairs = course.task.given.size() > 1 && lettersOf(statement).size() > 1;
    const bool onBothSides = holds(statement.sides[0], 'X') && holds(statement.sides[1], 'X');
    switch (move.verb) {
    case Expand: return Choosing::tr("What stands before a bracket multiplies all that is in it.");
    case Collect: return Choosing::tr("Terms of the same kind can be joined.");
    case Substitute: return Choosing::tr("One letter is on its own, so what it equals can take its place.");
    case Multiply:
        return pairs ? Choosing::tr("One letter must match in both equations.")
                     : Choosing::tr("Multiplying undoes dividing.");
    case Divide: return Choosing::tr("Dividing undoes multiplying.");
    case Add:
    case Take: break;
    }
    if (!move.amount)
        return Choosing::tr("%1 stands for the other equation, which can make one letter vanish.")
            .arg(QChar(move.on == 0 ? u'②' : u'①'));
    if (onBothSides && move.amount->holds('X'))
        return Choosing::tr("X is on both sides, and must leave one of them.");
    return move.verb == Add ? Choosing::tr("Adding undoes taking away.")
                            : Choosing::tr("Taking away undoes adding.");
}

// For the move that the line above wanted.
QString reasonBefore(Course course) {
    if (std::ssize(course.trail) <= course.fixed)
        return {};
    course.takeBack();
    const Route route = course.route();
    return route.moves.empty() ? QString() : reasonFor(route.moves.front(), course);
}

QString guidanceOnMove(const Round& round) {
    const Course& course = round.state().course;
    const Operation& move = round.route().moves.front();
    if (round.cue().kind == Action::Kind::Pick)
        return Choosing::tr("Now work on the other equation. Tap Other.");
    const QString how =
        move.rewrites()
            ? Choosing::tr("Tap “%1”.").arg(rewritingName(move))
            : Choosing::tr("%1: catch the ringed symbols, and tap Do it.").arg(operationText(move));
    return reasonFor(move, course) + u' ' + how;
}

QString signRule() {
    // Neither example may be broken over two lines.
    return Choosing::tr(
               "The sign turns round only when you multiply or divide by a negative: 2 < 3, but −2 > −3.")
        .replace(u" < "_s, u"\u00a0<\u00a0"_s)
        .replace(u" > "_s, u"\u00a0>\u00a0"_s);
}

QString endingRule() {
    return Choosing::tr("With X gone, no number can change this line. If it is true, every number works. If "
                        "it is false, none does.");
}

QString guidanceFor(const Round& round) {
    using enum Course::Stage;
    const Course& course = round.state().course;
    switch (course.stage) {
    case Forming:
        return (course.task.lesson ? Choosing::tr("X hours cost 3X, and the oars add 2.") + u' '
                                   : QString()) +
               Choosing::tr("The story says %1. Catch the ringed symbols, and tap Check.")
                   .arg(printed(course.task.given.front(), u'X').replace(u' ', u'\u00a0'));
    case Spotting:
        return Choosing::tr(
                   "Check each line against the one above. Was the same done to both sides? Look at line %1.")
            .arg(course.botchedLine() + 1);
    case Moving: return guidanceOnMove(round);
    case Signing: return signRule() + u' ' + Choosing::tr("Catch the ringed sign.");
    case Concluding: return endingRule();
    case Turning: break;
    }
    return {};
}

bool hasOneAnswer(const Course& course) {
    const Statement last = course.statements().front();
    return last.relation == Relation::Equal && lettersOf(last).size() == 1;
}

QString invitationTo(const Round& round) {
    using enum Course::Stage;
    const State& state = round.state();
    switch (state.course.stage) {
    case Forming: return Choosing::tr("Write the story as an equation. Catch its symbols, and tap Check.");
    case Spotting: return Choosing::tr("The worm made one slip. Which is the first false line?");
    case Signing: return Choosing::tr("Which way does the sign point now? Catch it.");
    case Concluding: return Choosing::tr("X has gone! What does that tell you?");
    case Turning:
        return hasOneAnswer(state.course)
                   ? Choosing::tr("Your answer is the key. Try it in the first line.")
                   : Choosing::tr("Test your answer with an example. Try it in the first line.");
    case Moving: break;
    }
    if (const std::optional<Operation> move = round.operationOf({Action::Kind::Check}))
        return Choosing::tr("%1? Tap Do it.").arg(operationText(*move));
    if (!state.draft.empty())
        return Choosing::tr("Now catch an amount.");
    return state.course.task.given.size() > 1
               ? Choosing::tr(
                     "Catch a sign and an amount. The number in a ring is the whole of the other equation.")
               : Choosing::tr("Catch a sign and an amount, to do to both sides. Or drag a term across.");
}

QString objectionText(const Round& round) {
    using enum Remark;
    const Course& course = round.state().course;
    switch (round.state().remark) {
    case SignFirst: return Choosing::tr("A move begins with a sign. Catch +, −, × or ÷ first.");
    case AmountNext: return Choosing::tr("Now catch an amount.");
    case NoPartOfIt: return Choosing::tr("That symbol cannot come next in a move.");
    case NoChange: return Choosing::tr("That would change nothing. Try another amount.");
    case ByZero: return Choosing::tr("Multiplying by 0 loses everything, and nothing can be divided by 0.");
    case ByUnknown: return Choosing::tr("That letter might be 0, so do not multiply or divide by it.");
    case Tangled: return Choosing::tr("That would make the line too long. Try another move.");
    case Backwards:
        return Choosing::tr("It still balances, but that did not undo it. Tap Undo.") + u' ' +
               reasonBefore(course);
    case NoNearer:
        return Choosing::tr("It still balances, but X is no nearer to being alone. Go on, or tap Undo.");
    case WrongSign: return Choosing::tr("Not that way.") + u' ' + signRule();
    case WrongEnding: return Choosing::tr("Not that one.") + u' ' + endingRule();
    case NotTheStory: return Choosing::tr("With the story's X, that does not balance. Read the story again.");
    case AheadOfStory:
        return Choosing::tr("That is true, but you have gone ahead. Write it with all the story's numbers.");
    case Unreadable:
        return round.storyVerdict().fault.cause == Fault::Cause::NotLinear
                   ? Choosing::tr("That may be true, but it is hard to solve. Write it without dividing by "
                                  "X, or multiplying X by X.")
                   : verdictText(round.storyVerdict());
    case TrueLine: return Choosing::tr("That line balances, so the slip comes later.");
    case LaterLine: return Choosing::tr("That line is false, but only because one above it is.");
    case Spotted:
        return Choosing::tr("Found it! Tell the worm: “%1” Now make the move rightly.")
            .arg(verdictText(course.verdictOnWorm()));
    default: return {};
    }
}

} // namespace

QString noteOf(std::string_view move, int on, QChar letter) {
    if (move.empty())
        return {};
    const QString sign = printed(move.substr(0, 1)).trimmed();
    const QString amount =
        printed(move.substr(1), letter).replace(QChar::fromLatin1(otherEquation), on == 0 ? u'②' : u'①');
    return sign + (amount.startsWith(u'−') ? u'(' + amount + u')' : amount);
}

QString operationText(const Operation& move) {
    using enum Operation::Verb;
    switch (move.verb) {
    case Add:
        return move.amount ? Choosing::tr("Add %1 to both sides").arg(amountOf(move))
                           : Choosing::tr("Add the other equation");
    case Take:
        return move.amount ? Choosing::tr("Take %1 from both sides").arg(amountOf(move))
                           : Choosing::tr("Take away the other equation");
    case Multiply: return Choosing::tr("Multiply both sides by %1").arg(amountOf(move));
    case Divide: return Choosing::tr("Divide both sides by %1").arg(amountOf(move));
    default: break;
    }
    return rewritingName(move);
}

QString rewritingName(const std::optional<Operation>& move) {
    if (move && move->verb == Operation::Verb::Substitute)
        return Choosing::tr("Put it in");
    return move && move->verb == Operation::Verb::Expand ? Choosing::tr("Multiply out")
                                                         : Choosing::tr("Collect");
}

QString endingName(Ending ending) {
    if (ending == Ending::OnlyZero)
        return Choosing::tr("Only 0 works");
    return ending == Ending::NoNumber ? Choosing::tr("No number works") : Choosing::tr("Every number works");
}

QString keyText(const Course& course) {
    QStringList values;
    const bool decimals = course.statements().front().decimals;
    for (const auto& [letter, value] : course.witness())
        values << printed(std::string{letter, '='} + notationOf(Part{value}, decimals),
                          letterOf(course.task));
    return Choosing::tr("Try %1").arg(slashed(values.join(u", "_s)));
}

QString answerOf(const Course& course) {
    QStringList lines;
    for (Statement statement : course.statements()) {
        const std::string letters = lettersOf(statement);
        if (letters.empty())
            return endingName(course.ending());
        if (homeOf(statement, letters.front()) == 1)
            statement = {
                {statement.sides[1], statement.sides[0]}, turned(statement.relation), statement.decimals};
        lines << printed(notationOf(statement), letterOf(course.task));
    }
    lines.sort();
    return lines.join(u", "_s);
}

QString routeAdviceFor(const Round& round) {
    using enum Remark;
    const Remark remark = round.state().remark;
    if (const QString objection = objectionText(round); !objection.isEmpty())
        return objection;
    if (remark == Frozen || remark == NoSuchKey || remark == Full || (remark == Offer && !round.isGuided()))
        return {};
    QString guidance = round.isGuided() ? guidanceFor(round) : QString();
    if (!guidance.isEmpty())
        return guidance;
    const bool praised =
        (remark == Praise || remark == Formed) && round.state().course.stage == Course::Stage::Moving;
    return praised ? Choosing::tr("Good. What is your next move?") : invitationTo(round);
}

} // namespace numberyard::algebra
