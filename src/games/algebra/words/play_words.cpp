#include "games/algebra/words/play_words.h"

#include "games/algebra/words/algebra_words.h"
#include "games/algebra/words/route_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::algebra {
namespace {

struct MathMaster {
    Q_DECLARE_TR_FUNCTIONS(MathMaster)
};

QString praiseFor(const Round& round) {
    const std::array words{MathMaster::tr("Well done!"), MathMaster::tr("Exactly so!"),
                           MathMaster::tr("Sharp work!"), MathMaster::tr("Masterly!")};
    return words.at((round.state().lines.size() + round.problem().equation.size()) % words.size());
}

QString invitationFor(const Round& round) {
    return round.state().mode == Mode::Write
               ? MathMaster::tr("Build the next line from the rain, then check it.")
               : MathMaster::tr("Work out the next line, and catch its symbols.");
}

QString proofText(const Round& round) {
    const Course& course = round.state().course;
    if (!round.isChoosing() || course.task.given.front().find_first_of("<>") == std::string::npos) {
        const bool never = round.isChoosing() && tiltOf(course.task.given.front(), course.witness()) != 0;
        return never ? MathMaster::tr("The sides differ, as they would for any number. The lock is open!")
                     : MathMaster::tr(
                           "With the answer put in, both sides are worth the same. The lock is open!");
    }
    return MathMaster::tr("That number makes the first line true. The lock is open!");
}

QString missText(const Round& round) {
    const QString symbol =
        printed(rainSymbols.substr(static_cast<std::size_t>(round.state().tried.value), 1), u'X');
    const QString what = round.state().remark == Remark::NotInLine
                             ? MathMaster::tr("There is no %1 in this line.").arg(symbol)
                             : MathMaster::tr("This line needs no more of %1.").arg(symbol);
    return what + u' ' +
           (round.offersHelp() ? MathMaster::tr("Stuck? Try Help.")
                               : MathMaster::tr("Do the move to the line above."));
}

} // namespace

QString gameName() {
    return MathMaster::tr("MathMaster");
}

QString gameTagline() {
    return MathMaster::tr("Solve for X, open the lock");
}

QString levelName(Level level) {
    const std::array names{MathMaster::tr("Easy"), MathMaster::tr("Medium"), MathMaster::tr("Medium too")};
    return names.at(static_cast<std::size_t>(level));
}

QString setName(int number) {
    return MathMaster::tr("Set %1").arg(number);
}

QString printed(std::u32string_view line, QChar letter) {
    return lettered(QString::fromStdU32String(std::u32string(line)).replace(u'-', u'−'), letter);
}

QString printed(std::string_view notation, QChar letter) {
    return printed(lineOf(notation), letter);
}

// Each character of a line is one QChar, since its marks go by their places.
QChar letterOf(const Problem& problem) {
    const QString letter = QString::fromStdU32String(problem.letter);
    return letter.size() == 1 ? letter.front() : u'x';
}

QChar letterOf(const Task& task) {
    const QString letter = QString::fromStdString(task.letter);
    return letter.size() == 1 ? letter.front() : u'x';
}

QChar letterOf(const Round& round) {
    return round.isChoosing() ? letterOf(round.state().course.task) : letterOf(round.problem());
}

QString slashed(QString line) {
    return line.replace(u" ÷ "_s, u"/"_s);
}

QString lettered(QString words, QChar letter) {
    return words.replace(u'X', letter);
}

QString answerOf(const Round& round) {
    if (round.isChoosing())
        return answerOf(round.state().course);
    // As the pupil wrote it, unless that was a chain.
    const std::vector<std::string>& lines = round.state().lines;
    const bool own = !lines.empty() && std::ranges::count(lines.back(), '=') == 1;
    return printed(own ? lineOf(lines.back()) : round.problem().lines.back().text, letterOf(round));
}

std::vector<std::string> proofOf(const Round& round) {
    const Course& course = round.state().course;
    return round.isChoosing()
               ? proofOf(course.firstLine(0), course.witness())
               : proofOf(notationOf(round.problem().equation), {{'X', round.problem().answer}});
}

QString explanationOf(const Line& line) {
    const QString by = printed(textOf(line.by), u'X');
    switch (line.move) {
    case Move::WorkOut:
        return MathMaster::tr("× means times, and ÷ means shared by. Do those now, and copy the rest. "
                              "The usual slip is to add first.");
    case Move::Expand:
        return MathMaster::tr("What stands before a bracket multiplies everything in it. "
                              "The usual slip is to forget the second term.");
    case Move::Multiply:
    case Move::MultiplyAndExpand:
        return MathMaster::tr("× %1 makes every number whole, as × undoes ÷. "
                              "The usual slip is to miss a term: multiply them all.")
            .arg(by);
    case Move::Collect:
        return MathMaster::tr(
            "Join numbers with numbers, and X terms with X terms. A sign belongs to the term after it. "
            "The usual slip is to lose a minus.");
    case Move::Add:
        return MathMaster::tr("− means take away, so adding %1 undoes it. "
                              "The usual slip is to take %1 away again.")
            .arg(by);
    case Move::Take:
        return MathMaster::tr("+ means add, so taking %1 away undoes it. "
                              "The usual slip is to change only one side.")
            .arg(by);
    case Move::Divide:
        return MathMaster::tr("%1X means %1 × X, so dividing by %1 leaves X. "
                              "The usual slip is to take %1 away.")
            .arg(by);
    case Move::Swap: break;
    }
    return MathMaster::tr("= means that the sides are worth the same, so they can change places. "
                          "The usual slip is to change a sign too.");
}

QString weightOf(const Line& line) {
    const QString by = printed(textOf(line.by), u'X');
    switch (line.move) {
    case Move::Multiply:
    case Move::MultiplyAndExpand: return u"×"_s + by;
    case Move::Add: return u"+"_s + by;
    case Move::Take: return u"−"_s + by;
    case Move::Divide: return u"÷"_s + by;
    case Move::WorkOut: return u"× ÷"_s;
    case Move::Expand: return u"( )"_s;
    case Move::Collect: return u"+ −"_s;
    case Move::Swap: break;
    }
    return u"swap"_s;
}

QString repeatedText() {
    return MathMaster::tr("That line is there already. Write a new one.");
}

QString adviceFor(const Round& round) {
    const State& state = round.state();
    if (round.isSolved())
        return proofText(round);
    if (const QString advice = round.isChoosing() ? routeAdviceFor(round) : QString(); !advice.isEmpty())
        return advice;
    switch (state.remark) {
    case Remark::Offer: return MathMaster::tr("Stuck? Try Help.");
    case Remark::Explanation: return explanationOf(round.wanted());
    case Remark::NotInLine:
    case Remark::NoMoreInLine: return missText(round);
    case Remark::UnwrittenTimes:
        return MathMaster::tr("Good thinking! But %1 × X is written %1X, with no ×.")
            .arg(printed(multiplierIn(round.wanted().text)));
    case Remark::DoneInHead:
        return MathMaster::tr("Yes, that is the move. Do it in your head, and catch the new line.");
    case Remark::OutOfOrder: return MathMaster::tr("Not yet. Catch a number's digits from left to right.");
    case Remark::Frozen: return MathMaster::tr("Frozen! Work the line out first, then catch.");
    case Remark::Raid: return MathMaster::tr("A worm is after a symbol. Tap the worm!");
    case Remark::Robbed: return MathMaster::tr("Stolen! Catch that symbol again.");
    case Remark::Rescued: return MathMaster::tr("Saved it!");
    case Remark::Praise:
        if (state.mode == Mode::Write && !state.lines.empty())
            return verdictText(round.verdictOn(state.lines.size() - 1));
        return praiseFor(round) + u' ' + invitationFor(round);
    case Remark::LeftHeavy:
    case Remark::RightHeavy:
    case Remark::LostX:
    case Remark::Unreadable: return verdictText(round.draftVerdict());
    case Remark::Repeated: return repeatedText();
    case Remark::NoNearer: return verdictText({Verdict::Kind::Sound});
    case Remark::Simplify: return MathMaster::tr("Nearly! Now write that number as simply as it goes.");
    case Remark::NoPoint:
        return MathMaster::tr("The rain has no decimal point. Write a fraction with ÷, such as 7 ÷ 2.");
    case Remark::NoSuchKey:
        return MathMaster::tr("That key is not used here. Use the digits, X and the signs.");
    case Remark::Full: return MathMaster::tr("The line is full. Delete something, or check it.");
    default: break;
    }
    return invitationFor(round);
}

} // namespace numberyard::algebra
