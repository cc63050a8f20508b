#include "games/photon/model/bench_model.h"

#include "base/snapshot.h"
#include "games/photon/model/forge_views.h"
#include "games/photon/words/photon_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::photon {
namespace {

int angleOf(Tilt tilt) {
    return tilt == Tilt::Slash ? -45 : 45;
}

PieceView fixedViewOf(const Piece& piece, int size, int cell, bool lit) {
    const bool tilts = piece.kind == Kind::Mirror || piece.kind == Kind::Splitter;
    PieceView view{cell, snapshot::textOf(piece.kind), snapshot::textOf(piece.colour),
                   tilts ? angleOf(piece.tilt) : 90 * static_cast<int>(piece.heading), lit};
    view.picture = tilts ? view.kind : view.kind + u'-' + view.colour + (lit ? u"-lit"_s : QString());
    view.base = tilts ? view.kind + u"-base"_s : QString();
    if (piece.kind == Kind::Block)
        view.picture = blockFor(size);
    return view;
}

} // namespace

PieceView viewOf(const Mirror& mirror) {
    return {.cell = mirror.cell,
            .kind = u"mirror"_s,
            .colour = snapshot::textOf(Colour::White),
            .angle = angleOf(mirror.tilt),
            .picture = u"mirror"_s,
            .base = u"mirror-base"_s,
            .own = true};
}

QString blockFor(int size) {
    return u"block-%1"_s.arg((size / 2 % 3) + 1);
}

void BenchModel::show(const Level& level, const Mirrors& mirrors) {
    const Light light = trace(level, mirrors);
    const std::vector<int> targets = level.cellsOf(Kind::Target);
    Tableau tableau{.size = level.size(),
                    .targets = {targets.begin(), targets.end()},
                    .describe = [level, mirrors](int cell) { return cellText(level, mirrors, cell); }};
    for (int cell = 0; cell < level.cellCount(); ++cell) {
        if (!level.isEmpty(cell))
            tableau.pieces[cell] = fixedViewOf(level.at(cell), level.size(), cell, light.litTargets[cell]);
    }
    for (const Mirror& mirror : mirrors)
        tableau.pieces[mirror.cell] = viewOf(mirror);
    for (const Beam& beam : light.beams) {
        const int way = static_cast<int>(beam.heading);
        const int forwards = way < 2 ? 1 : -1;
        tableau.beams[(16 * beam.from) + (4 * way) + static_cast<int>(beam.colour)] = {
            beam.from,
            way % 2 == 0 ? forwards : 0,
            way % 2 == 1 ? forwards : 0,
            beam.length,
            snapshot::textOf(beam.colour),
            std::ranges::any_of(light.beams, [&](const Beam& other) {
                return other.colour != beam.colour && overlap(level, beam, other);
            })};
    }
    show(tableau);
}

void BenchModel::show(Tableau tableau) {
    if (tableau.size != m_shown.size)
        wipe();
    m_shown = std::move(tableau);
    emit changed();
    showPieces(m_shown.pieces);
    StableList::Entries beams;
    for (const auto& [key, beam] : m_shown.beams.asKeyValueRange())
        beams[key] = QVariant::fromValue(beam);
    m_beams.assign(beams);
}

void BenchModel::showPieces(QMap<int, PieceView> pieces) {
    auto gone = std::exchange(m_keys, {});
    QList<int> come;
    for (const PieceView& piece : std::as_const(pieces)) {
        if (gone.value(piece.cell).first == piece.kind)
            m_keys[piece.cell] = gone.take(piece.cell);
        else
            come << piece.cell;
    }
    // One gone and one come of a kind is the same piece, which glides there.
    const bool moved =
        gone.size() == 1 && come.size() == 1 && gone.first().first == pieces[come.first()].kind;
    for (const int cell : std::as_const(come))
        m_keys[cell] = moved ? gone.first() : std::pair(pieces[cell].kind, m_nextKey++);

    StableList::Entries entries;
    for (const PieceView& piece : std::as_const(pieces))
        entries[m_keys[piece.cell].second] = QVariant::fromValue(piece);
    m_pieces.assign(entries);
}

void BenchModel::wipe() {
    m_holds.clear();
    showPieces({});
    m_beams.assign({});
}

void BenchModel::setSketch(const QStringList& rows) {
    m_sketch = rows;
    Rows letters;
    for (const QString& row : rows)
        letters.push_back(row.toStdString());
    auto parsed = Level::fromRows(letters);
    Level* level = std::get_if<Level>(&parsed);
    if (!level)
        return;
    Mirrors mirrors;
    for (const int cell : level->cellsOf(Kind::Mirror)) {
        mirrors.push_back({cell, level->at(cell).tilt});
        level->put(cell, {});
    }
    show(*level, mirrors);
}

void BenchModel::setLayout(const QString& text) {
    m_layout = text;
    const forge::Layout layout =
        forge::Layout::fromText(text.section(u'|', 0, 0).toStdString()).value_or(forge::Layout{});
    const forge::Board board = layout.boardIn(text.section(u'|', 1).toStdString()).value_or(forge::Board());
    show(tableauOf(layout, board, shineOn(layout, board)));
}

QString BenchModel::describe(int cell) const {
    return m_shown.describe && cell >= 0 && cell < size() * size() ? m_shown.describe(cell) : QString();
}

void BenchModel::drag(int contact, int origin, int cell) {
    if (m_handlers.move(m_holds.value(contact, {origin, origin}).cell, cell))
        m_holds[contact] = {origin, cell};
}

void BenchModel::drop(int contact) {
    if (m_holds.remove(contact))
        m_handlers.drop();
}

void BenchModel::cancel(int contact) {
    if (m_holds.contains(contact))
        drag(contact, m_holds[contact].origin, m_holds[contact].origin);
    drop(contact);
}

} // namespace numberyard::photon
