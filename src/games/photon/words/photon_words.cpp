#include "games/photon/words/photon_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::photon {
namespace {

struct Photon {
    Q_DECLARE_TR_FUNCTIONS(Photon)
};

} // namespace

QString gameName() {
    return Photon::tr("Photon Forge");
}

QString gameTagline() {
    return Photon::tr("Bend the light. Wake the crystals!");
}

QString flawText(const Flaw& flaw, const QStringList& rows) {
    const QString row = QString::number(flaw.row + 1);
    const QString column = QString::number(flaw.column + 1);
    switch (flaw.cause) {
    case Flaw::Cause::Size:
        return Photon::tr("A level has %1 to %2 rows, one a line. This has %3.")
            .arg(leastSize)
            .arg(mostSize)
            .arg(rows.size());
    case Flaw::Cause::NotSquare:
        return Photon::tr("A level is square. This has %1 rows, but row %2 has %3 cells.")
            .arg(rows.size())
            .arg(row)
            .arg(rows.value(flaw.row).size());
    case Flaw::Cause::UnknownLetter: {
        const QChar letter = rows.value(flaw.row).at(flaw.column);
        const QString shown =
            letter.isPrint() ? QString(letter) : u"U+%1"_s.arg(uint{letter.unicode()}, 4, 16, QChar(u'0'));
        return Photon::tr("“%1” in row %2, column %3 (counting from 1) is not a piece.")
            .arg(shown, row, column);
    }
    case Flaw::Cause::SourceNotFiringIn:
        return Photon::tr(
                   "The laser in row %1, column %2 (counting from 1) must be on the edge and fire inward.")
            .arg(row, column);
    case Flaw::Cause::NoSource: return Photon::tr("The level needs a laser on its edge.");
    case Flaw::Cause::NoTarget: break;
    }
    return Photon::tr("The level needs a crystal to light.");
}

QString typoText(CodeFault typo) {
    switch (typo) {
    case CodeFault::Empty: return Photon::tr("Type the code first.");
    case CodeFault::ForeignCharacter:
        return Photon::tr("Codes have only digits and the letters A to Z, and never U.");
    case CodeFault::FromALaterVersion: return Photon::tr("That code needs a newer Numberyard.");
    case CodeFault::Mistyped: break;
    }
    return Photon::tr("That code has a mistake in it. Check each letter and digit.");
}

QString verdictText(const Solution& solution) {
    if (solution.verdict == Verdict::Unsolvable)
        return Photon::tr("This level cannot be won. Light cannot reach every crystal at once.");
    if (solution.verdict != Verdict::Solved)
        return Photon::tr("This level is too big to check. Try fewer crystals, or more blocks.");
    if (solution.mirrors.empty())
        return Photon::tr("Every crystal is lit already. Move one out of the light.");
    return Photon::tr("It can be won! Par is %1.").arg(solution.mirrors.size());
}

QString remarkOn(const Round& round) {
    const State& state = round.state();
    if (round.isWon())
        return Photon::tr("Let there be light!");
    if (state.hintCell < 0)
        return state.puzzle.id > 0 ? QString()
                                   : Photon::tr("Light every crystal, with as few mirrors as you can.");
    if (!round.hintedTilt())
        return Photon::tr("Take this mirror away.");
    return tiltAt(round.mirrors(), state.hintCell) ? Photon::tr("Turn this mirror.")
                                                   : Photon::tr("Try a mirror here.");
}

QString cellText(const Level& level, const Mirrors& mirrors, int cell) {
    const std::array kinds{Photon::tr("empty"),   Photon::tr("block"),         Photon::tr("laser"),
                           Photon::tr("crystal"), Photon::tr("bolted mirror"), Photon::tr("splitter"),
                           Photon::tr("filter")};
    const std::array colours{QString(), Photon::tr("red"), Photon::tr("green"), Photon::tr("blue")};
    const std::array arrows{u"→"_s, u"↓"_s, u"←"_s, u"↑"_s};
    const Piece& piece = level.at(cell);
    const std::optional<Tilt> own = tiltAt(mirrors, cell);
    QStringList words{own ? Photon::tr("mirror") : kinds.at(static_cast<std::size_t>(piece.kind)),
                      colours.at(static_cast<std::size_t>(piece.colour))};
    if (own || piece.kind == Kind::Mirror || piece.kind == Kind::Splitter)
        words << (own.value_or(piece.tilt) == Tilt::Slash ? u"/"_s : u"\\"_s);
    if (piece.kind == Kind::Source)
        words << arrows.at(static_cast<std::size_t>(piece.heading));
    return placeText(level.size(), cell, words.join(u' ').simplified());
}

QString placeText(int side, int cell, const QString& contents) {
    return Photon::tr("Row %1, column %2: %3").arg((cell / side) + 1).arg((cell % side) + 1).arg(contents);
}

} // namespace numberyard::photon
