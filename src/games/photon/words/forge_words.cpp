#include "games/photon/words/forge_words.h"

#include "games/photon/words/photon_words.h"
#include "school/words/learning_words.h"

#include <QCoreApplication>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard::photon::forge {
namespace {

struct Forge {
    Q_DECLARE_TR_FUNCTIONS(Forge)
};

QString textOf(Fraction number) {
    return QString::fromStdString(number.text()).replace(u'-', u'−');
}

// So that it reads from the left in any language.
QString isolated(const QString& text) {
    return u'\u2066' + text + u'\u2069';
}

QString pointText(const Layout& layout, int cell) {
    const Point point = layout.pointOf(cell);
    return isolated(u"(%1,\u00a0%2)"_s.arg(textOf(point.across), textOf(point.up)));
}

QString sentenceOf(const Trial& trial, int ray) {
    static const QRegularExpression sign(u"([-+*:])"_s);
    const QString strength = textOf(trial.shine().rays.at(static_cast<std::size_t>(ray)).strength);
    QString working =
        QString::fromStdString(workingOf(trial.layout().partsWith(trial.board()), trial.shine(), ray));
    working.replace(sign, u" \\1 "_s).replace(u'-', u'−').replace(u'*', u'×').replace(u':', u'÷');
    working.replace(u' ', u'\u00a0');
    // A long one may break before its equals sign.
    return isolated(working == strength
                        ? strength
                        : working + (working.size() > 12 ? u" =\u00a0"_s : u"\u00a0=\u00a0"_s) + strength);
}

QString hintText(const Trial& trial) {
    const Layout& layout = trial.layout();
    switch (trial.remark()) {
    case Remark::UseNumbers: return Forge::tr("Choose the two numbers, and then tap Place.");
    case Remark::OffTheLight:
        return Forge::tr("%1 is not on the light. Go across first, and then up.")
            .arg(pointText(layout, trial.missedCell()));
    case Remark::Taken:
        return Forge::tr("%1 is taken. Go across first, and then up.")
            .arg(pointText(layout, trial.missedCell()));
    case Remark::TrayEmpty: return Forge::tr("The tray is empty. Tap a piece until it goes back.");
    case Remark::NestOnly: return Forge::tr("The crystal goes in a nest.");
    case Remark::NothingPlaced: return Forge::tr("Put a piece down first.");
    case Remark::Place:
        return layout.isPlotted()
                   ? Forge::tr("Try a mirror at %1.").arg(pointText(layout, trial.state().hintCell))
                   : Forge::tr("Try this piece here.");
    case Remark::Turn: return Forge::tr("Tap this piece to turn it.");
    case Remark::Remove: return Forge::tr("Tap this piece until it goes back.");
    case Remark::Fire: return Forge::tr("That looks right. Fire!");
    case Remark::None: break;
    }
    return {};
}

QString mismatchIn(const Trial& trial) {
    const std::vector<Part> parts = trial.layout().partsWith(trial.board());
    const Shine& shine = trial.shine();
    if (const Touch* touch = trial.mismatch()) {
        const Part& crystal = parts.at(static_cast<std::size_t>(touch->cell));
        if (crystal.hue == Hue::Any)
            return Forge::tr("It gets %1, but the crystal wants %2.")
                .arg(sentenceOf(trial, touch->ray), isolated(textOf(crystal.number)));
        return Forge::tr("The light: %1. The crystal wants: %2.")
            .arg(hueName(shine.rays.at(static_cast<std::size_t>(touch->ray)).hue), hueName(crystal.hue));
    }
    const bool spent = std::ranges::any_of(trial.board(), [&](const Placed& placed) {
        return shine.lit[placed.cell] && trial.layout().stocked(placed.stock).kind == Kind::Dimmer &&
               std::ranges::count(shine.rays, placed.cell, &Ray::from) == 0;
    });
    return spent ? Forge::tr("The dimmer has taken all the light.") : QString();
}

} // namespace

QString worldName(World world) {
    return topicName(topicOf(world));
}

QString kindName(Kind kind) {
    const std::array names{Forge::tr("Empty"),  Forge::tr("Block"),    Forge::tr("Nest"),
                           Forge::tr("Laser"),  Forge::tr("Crystal"),  Forge::tr("Sleeping bat"),
                           Forge::tr("Mirror"), Forge::tr("Splitter"), Forge::tr("Prism"),
                           Forge::tr("Lens"),   Forge::tr("Dimmer"),   Forge::tr("Combiner"),
                           Forge::tr("Filter"), Forge::tr("Turner")};
    return names.at(static_cast<std::size_t>(kind));
}

QString hueName(Hue hue) {
    const std::array names{Forge::tr("any colour"), Forge::tr("red"),  Forge::tr("green"),
                           Forge::tr("yellow"),     Forge::tr("blue"), Forge::tr("magenta"),
                           Forge::tr("cyan"),       Forge::tr("white")};
    return names.at(static_cast<std::size_t>(hue));
}

QString labelOf(const Part& part, bool numbered) {
    switch (part.kind) {
    case Kind::Laser: return numbered ? textOf(part.number) : QString();
    case Kind::Crystal: return part.number == 0 ? QString() : textOf(part.number);
    case Kind::Half: return numbered ? u"÷2"_s : QString();
    case Kind::Third: return numbered ? u"÷3"_s : QString();
    case Kind::Lens: return u'×' + textOf(part.number);
    case Kind::Dimmer: return u'−' + textOf(part.number);
    case Kind::Turner: return textOf(part.number) + u'°';
    default: return {};
    }
}

QString partName(const Part& part, bool numbered) {
    const bool coloured = part.hue != Hue::Any && (part.kind != Kind::Laser || part.hue != Hue::White);
    return QStringList{kindName(part.kind), labelOf(part, numbered), coloured ? hueName(part.hue) : QString()}
        .join(u' ')
        .simplified();
}

QString cellText(const Layout& layout, const Board& board, const Shine& shine, int cell) {
    const Part part = layout.partsWith(board).at(static_cast<std::size_t>(cell));
    QStringList words{partName(part, layout.isNumbered())};
    if (part.kind == Kind::Turner)
        words << (part.stance == 0 ? Forge::tr("clockwise") : Forge::tr("anticlockwise"));
    else if (part.stances() > 1)
        words << QString((part.stances() == 2 ? u"/\\"_s : u"→↓←↑"_s).at(part.stance));
    if (shine.lit[cell])
        words << Forge::tr("in the light");
    return placeText(layout.side, cell, words.join(u", "_s));
}

QString remarkOn(const Trial& trial) {
    const Layout& layout = trial.layout();
    if (trial.isWon())
        return QCoreApplication::translate("Photon", "Let there be light!");
    if (trial.remark() != Remark::None || trial.board().empty())
        return hintText(trial);
    if (trial.shine().startled.any())
        return Forge::tr("A bat is awake! Keep the light off it.");
    if (trial.state().fired && !missingTwins(layout, layout.partsWith(trial.board())).empty())
        return Forge::tr("A mirror still has no twin. Check where each one is, and how it tilts.");
    const QString mismatch = mismatchIn(trial);
    if (trial.state().fired)
        return mismatch.isEmpty() ? Forge::tr("Not yet. Look where the light went.") : mismatch;
    if (layout.isPlotted())
        return Forge::tr("Tap a mirror to tilt it the other way.");
    const bool whole = std::ssize(trial.board()) >= trial.state().puzzle.par() && !mismatch.isEmpty();
    return whole ? mismatch + u' ' + Forge::tr("Tap a piece to turn it or take it back.") : mismatch;
}

QString taskOf(const Layout& layout) {
    return layout.isBlind() ? Forge::tr("The laser is off. Put your pieces down, and then fire.")
                            : Forge::tr("Give each crystal what it wants, with as few pieces as you can.");
}

QStringList workingsOf(const Trial& trial) {
    const std::vector<Part> parts = trial.layout().partsWith(trial.board());
    QStringList sentences;
    for (const Touch& touch : trial.shine().touches) {
        if (parts.at(static_cast<std::size_t>(touch.cell)).number ==
            trial.shine().rays.at(static_cast<std::size_t>(touch.ray)).strength)
            sentences << sentenceOf(trial, touch.ray);
    }
    sentences.removeDuplicates();
    return sentences.filter(u"="_s);
}

std::string askedOf(const Layout& layout) {
    QStringList lasers;
    QStringList crystals;
    for (const Part& part : layout.parts) {
        if (part.number != 0 && (part.kind == Kind::Laser || part.kind == Kind::Crystal))
            (part.kind == Kind::Laser ? lasers : crystals) << textOf(part.number);
    }
    return crystals.isEmpty()
               ? std::string()
               : u": %1 → %2"_s.arg(lasers.join(u", "_s), crystals.join(u", "_s)).toStdString();
}

std::string givenIn(const Trial& trial) {
    const Layout& layout = trial.layout();
    QStringList given = trial.isWon() ? workingsOf(trial) : QStringList();
    if (trial.missedCell() >= 0)
        given << pointText(layout, trial.missedCell());
    else if (trial.mismatch() && layout.isNumbered() && !layout.isBlind())
        given << sentenceOf(trial, trial.mismatch()->ray);
    for (const Placed& placed : given.isEmpty() ? trial.board() : Board())
        given << (layout.isPlotted() ? pointText(layout, placed.cell)
                                     : QString::fromStdString(layout.partOf(placed).token()));
    return given.join(u"; "_s).remove(u'\u2066').remove(u'\u2069').replace(u'\u00a0', u' ').toStdString();
}

QString lackOf(const Layout& layout) {
    if (layout.countOf(Kind::Laser) == 0)
        return Forge::tr("Build a machine that works. Begin with a laser.");
    return layout.countOf(Kind::Crystal) == 0
               ? Forge::tr("Put a crystal in the light. It will want what it gets there.")
               : QString();
}

QString verdictText(const Answer& answer) {
    if (answer.verdict == Verdict::Unsolvable)
        return Forge::tr("This level cannot be won with the pieces in its tray.");
    if (answer.verdict != Verdict::Solved)
        return Forge::tr("This level is too big to check. Try a smaller tray, or more blocks.");
    if (answer.board.empty())
        return Forge::tr("It works! Now choose “To the tray”, and take some pieces out.");
    return QCoreApplication::translate("Photon", "It can be won! Par is %1.").arg(answer.board.size());
}

} // namespace numberyard::photon::forge
