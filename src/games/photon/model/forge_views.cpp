#include "games/photon/model/forge_views.h"

#include "base/snapshot.h"
#include "games/photon/words/forge_words.h"

#include <QPoint>

#include <bit>

using namespace Qt::StringLiterals;

namespace numberyard::photon {
namespace {

QString colourOf(forge::Hue hue) {
    return snapshot::textOf(hue == forge::Hue::Any ? forge::Hue::White : hue);
}

QString pictureOf(const forge::Part& part) {
    using enum forge::Kind;
    switch (part.kind) {
    case Block: return blockFor(6);
    // No drawing of a laser has a mixed colour.
    case Laser:
        return u"source-"_s +
               (std::has_single_bit(static_cast<unsigned>(part.hue)) ? colourOf(part.hue) : u"white"_s);
    case Crystal:
        if (part.number != 0)
            return u"gem"_s;
        return u"target-"_s + (part.hue == forge::Hue::White ? u"pearl"_s : colourOf(part.hue));
    case Half: return u"splitter"_s;
    case Filter: return u"filter-"_s + colourOf(part.hue);
    default: return snapshot::textOf(part.kind);
    }
}

PieceView viewOnBoard(const forge::Part& part, bool numbered, bool own, bool lit) {
    PieceView view = viewOf(part, numbered);
    view.own = own;
    view.lit = lit;
    view.picture += lit ? u"-lit"_s : QString();
    if (part.kind == forge::Kind::Crystal)
        view.base = own && !lit ? u"nest"_s : QString();
    else if (part.kind == forge::Kind::Mirror && !own)
        std::tie(view.picture, view.base) = std::pair(u"fixed"_s, u"fixed-base"_s);
    else if (part.fitsInATray())
        view.base = own ? u"mirror-base"_s : u"bolts"_s;
    return view;
}

// In half cells from the top left.
std::pair<QPoint, QPoint> endsOf(const forge::Ray& ray, int side) {
    const QPoint start(2 * (ray.from % side), 2 * (ray.from / side));
    return {start, start + (QPoint(forge::acrossOf(ray.way), forge::downOf(ray.way)) * ray.length)};
}

// Two runs of one line can share a stretch only by coming from the same piece, or from the two ends.
bool isShared(const forge::Ray& ray, const forge::Shine& shine, int side) {
    const auto ends = endsOf(ray, side);
    return std::ranges::any_of(shine.rays, [&](const forge::Ray& other) {
        const auto theirs = endsOf(other, side);
        return other.hue != ray.hue && (theirs == ends || theirs == std::pair(ends.second, ends.first));
    });
}

BeamView beamViewOf(const forge::Ray& ray, const forge::Part& source, bool numbered) {
    using enum forge::Kind;
    BeamView view{ray.from, forge::acrossOf(ray.way), forge::downOf(ray.way), ray.length, colourOf(ray.hue)};
    const bool isNew = source.isJunction() || source.kind == Lens || source.kind == Dimmer;
    if (numbered && isNew && ray.length > 1)
        view.label = QString::fromStdString(ray.strength.text());
    if (source.kind == Turner)
        view.turn = static_cast<int>(source.number.numerator()) * (source.stance == 0 ? 1 : -1);
    return view;
}

} // namespace

PieceView viewOf(const forge::Part& part, bool numbered) {
    const bool turner = part.kind == forge::Kind::Turner;
    const int angle = part.stances() == 2 ? (90 * part.stance) - 45 : 90 * part.stance;
    return {.kind = snapshot::textOf(part.kind),
            .colour = part.kind == forge::Kind::Shy ? colourOf(forge::Hue::Red) : colourOf(part.hue),
            .angle = turner ? 0 : angle,
            .picture = pictureOf(part),
            .label = forge::labelOf(part, numbered),
            .mirrored = turner && part.stance == 1};
}

QList<TrayCard> trayOf(const forge::Layout& layout, const forge::Board& board) {
    QList<TrayCard> cards;
    for (int stock = 0; const forge::Stock& each : layout.tray)
        cards << TrayCard{viewOf(each.part, layout.isNumbered()),
                          forge::partName(each.part, layout.isNumbered()), layout.leftOf(stock++, board)};
    return cards;
}

Tableau tableauOf(const forge::Layout& layout, const forge::Board& board, const forge::Shine& shine) {
    const std::vector<forge::Part> parts = layout.partsWith(board);
    const bool numbered = layout.isNumbered();
    Tableau tableau{.size = layout.side, .describe = [layout, board, shine](int cell) {
                        return forge::cellText(layout, board, shine, cell);
                    }};
    for (int cell = 0; layout.contains(cell); ++cell) {
        const forge::Part& part = parts.at(static_cast<std::size_t>(cell));
        if (part.kind == forge::Kind::Empty)
            continue;
        PieceView& view = tableau.pieces[cell];
        view = viewOnBoard(part, numbered, placedAt(board, cell) != nullptr,
                           shine.woken[cell] || shine.startled[cell]);
        view.cell = cell;
        if (part.kind == forge::Kind::Crystal)
            tableau.targets << cell;
    }
    for (const forge::Ray& ray : shine.rays) {
        BeamView view = beamViewOf(ray, parts.at(static_cast<std::size_t>(ray.from)), numbered);
        view.crowded =
            ray.length > 1 && tableau.pieces.contains(ray.from + (view.down * layout.side) + view.across);
        view.shared = isShared(ray, shine, layout.side);
        BeamView& drawn = tableau.beams[(64 * ray.from) + (8 * ray.way) + static_cast<int>(ray.hue)];
        // Two beams that leave a splitter together do not add up.
        if (!drawn.label.isEmpty() && drawn.label != view.label)
            view.label = drawn.label + u" · "_s + view.label;
        drawn = view;
    }
    return tableau;
}

QStringList mapOf(const std::string& layout) {
    // By kind. A letter that the campaign lacks is drawn as a gold dot.
    constexpr std::string_view letters = ".#T>T#/S>>>>>>";
    const forge::Layout read = forge::Layout::fromText(layout).value_or(forge::Layout{});
    QStringList rows(read.side);
    for (int cell = 0; read.contains(cell); ++cell) {
        const forge::Part& part = read.at(cell);
        const bool falls = part.kind == forge::Kind::Mirror && part.stance == 1;
        rows[cell / read.side] += QLatin1Char(falls ? '\\' : letters.at(static_cast<std::size_t>(part.kind)));
    }
    return rows;
}

} // namespace numberyard::photon
