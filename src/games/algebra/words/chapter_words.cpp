#include "games/algebra/words/chapter_words.h"

#include <QCoreApplication>

namespace numberyard::algebra {
namespace {

struct Chapters {
    Q_DECLARE_TR_FUNCTIONS(Chapters)
};

// In the order of the shapes in chapters.cpp.
constexpr std::array<const char*, plotCount> stories{
    QT_TRANSLATE_NOOP("Chapters", "I think of a number, X, and add %1. I get %2."),
    QT_TRANSLATE_NOOP("Chapters", "There are %1 tins, with X pencils in each. That is %2 pencils in all."),
    QT_TRANSLATE_NOOP("Chapters", "I think of a number, X. I multiply it by %1, take away %2, and get %3."),
    QT_TRANSLATE_NOOP(
        "Chapters", "A boat costs %1 coins for each hour, and %2 more for the oars. X hours cost %3 coins."),
    QT_TRANSLATE_NOOP(
        "Chapters",
        "X cherries are shared equally among %1 children. One of them picks %2 more, and now has %3."),
    QT_TRANSLATE_NOOP("Chapters",
                      "Each of %1 bags holds X apples and %2 pears. That is %3 pieces of fruit in all."),
    QT_TRANSLATE_NOOP("Chapters", "One plant grows %1 cm a week from a height of %2 cm. Another grows %3 cm "
                                  "a week from %4 cm. After X weeks they are equally tall."),
    QT_TRANSLATE_NOOP(
        "Chapters",
        "A tank holds %1 litres, and loses %2 litres a minute. After X minutes, %3 litres are left."),
    QT_TRANSLATE_NOOP("Chapters",
                      "A boy is X years old, and his sister is %1 years older. Their ages add up to %2.")};

constexpr std::array chapterNames{QT_TRANSLATE_NOOP("Chapters", "One step"),
                                  QT_TRANSLATE_NOOP("Chapters", "Two steps"),
                                  QT_TRANSLATE_NOOP("Chapters", "Like terms"),
                                  QT_TRANSLATE_NOOP("Chapters", "Brackets"),
                                  QT_TRANSLATE_NOOP("Chapters", "Both sides"),
                                  QT_TRANSLATE_NOOP("Chapters", "Negatives"),
                                  QT_TRANSLATE_NOOP("Chapters", "Fractions and decimals"),
                                  QT_TRANSLATE_NOOP("Chapters", "Stories"),
                                  QT_TRANSLATE_NOOP("Chapters", "Inequalities"),
                                  QT_TRANSLATE_NOOP("Chapters", "None or endless"),
                                  QT_TRANSLATE_NOOP("Chapters", "Formulae"),
                                  QT_TRANSLATE_NOOP("Chapters", "Simultaneous pairs"),
                                  QT_TRANSLATE_NOOP("Chapters", "The worm's mistake")};
static_assert(chapterNames.size() == namesOf(Chapter{}).size());

QString strengthOf(const Tally& tally, Mode mode) {
    if (mode == Mode::Choose && tally.spare <= 0 && tally.helps == 0)
        return tally.spare < 0 ? Chapters::tr("You found a shortcut!")
                               : Chapters::tr("Not a move was wasted.");
    if (tally.helps == 0)
        return Chapters::tr("You did it without Help.");
    return tally.misses == 0 ? Chapters::tr("You made no slips.")
                             : Chapters::tr("You kept going to the end.");
}

QString shortfallOf(const Tally& tally, Mode mode, int par) {
    using enum Tally::Shortfall;
    switch (tally.shortfall(mode)) {
    case Haste: return Chapters::tr("For stars, take time to read it first.");
    case Guessing: return Chapters::tr("For more stars, decide first, and catch only what you need.");
    case Misses: return Chapters::tr("For more stars, make fewer slips. You made %1.").arg(tally.misses);
    case Help: return Chapters::tr("For more stars, try the next one without Help.");
    case Moves:
        return Chapters::tr("For more stars, use fewer moves: you took %1, and %2 will do.")
            .arg(par + tally.spare)
            .arg(par);
    case Leap: return Chapters::tr("No working was shown. Show it for a third star.");
    case None: break;
    }
    return {};
}

} // namespace

QString chapterName(Chapter chapter) {
    return Chapters::tr(chapterNames.at(static_cast<std::size_t>(chapter)));
}

QString promptOf(const Task& task) {
    if (task.given.empty())
        return {};
    if (task.plot) {
        QString story = Chapters::tr(stories.at(static_cast<std::size_t>(task.plot->value)));
        for (const std::string& number : numbersIn(task.given.front()))
            story = story.arg(QString::fromStdString(number));
        return story + u' ' + Chapters::tr("What is X?");
    }
    if (task.given.size() > 1)
        return instructionFor(Chapter::Pairs);
    if (task.isFormula())
        return Chapters::tr("Make X the subject: get it on its own.");
    if (task.given.front().find_first_of("<>") != std::string::npos)
        return instructionFor(Chapter::Inequalities);
    return instructionFor(task.botched.empty() ? Chapter::OneStep : Chapter::WormsMistake);
}

QString instructionFor(Chapter chapter) {
    switch (chapter) {
    case Chapter::Stories: return Chapters::tr("Write each story as an equation, and solve it.");
    case Chapter::Inequalities: return Chapters::tr("Which numbers can X be? Get it on its own.");
    case Chapter::NoneOrEndless:
        return Chapters::tr("Is there one solution, none, or does every number work?");
    case Chapter::Formulae: return Chapters::tr("Rearrange each formula.");
    case Chapter::Pairs: return Chapters::tr("Find the X and y that fit both equations.");
    case Chapter::WormsMistake: return Chapters::tr("Find the worm's mistake, and put it right.");
    default: break;
    }
    return Chapters::tr("Get X on its own, and keep the balance level.");
}

QString reviewOf(const Tally& tally, Mode mode, int par) {
    return (strengthOf(tally, mode) + u' ' + shortfallOf(tally, mode, par)).trimmed();
}

} // namespace numberyard::algebra
