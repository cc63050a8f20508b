#include "games/photon/model/sketch_model.h"

#include "games/photon/rules/forge/forge_code.h"
#include "games/photon/rules/forge/sketch.h"
#include "games/photon/words/forge_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::photon {
namespace {

// So many places on, round and round.
template <typename Value>
Value stepped(const std::vector<Value>& values, const Value& value, int by) {
    if (values.empty())
        return value;
    const std::ptrdiff_t place = std::ranges::find(values, value) - values.begin();
    return values.at(static_cast<std::size_t>((place + by + std::ssize(values)) % std::ssize(values)));
}

} // namespace

SketchModel::SketchModel(Kept<Sketches> sketches, Executor& executor)
    : m_sketches(std::move(sketches)), m_bench({.tap = [this](int cell) { tap(cell); },
                                                .move = [this](int from, int to) { return move(from, to); },
                                                .drop = [this] { change(m_layout); }}),
      m_solver(executor) {
    for (const std::string_view token : forge::piecesOf(">6 * / x2 -1 S Y +> fr R45 ! o #"))
        m_palette << forge::Part::fromToken(token).value_or(forge::Part{});
    if (!m_sketches->layouts.isSound())
        m_sketches.set({});
}

QList<TrayCard> SketchModel::palette() const {
    QList<TrayCard> cards;
    for (const forge::Part& part : m_palette)
        cards << TrayCard{viewOf(part, true), forge::partName(part, true)};
    return cards;
}

forge::Puzzle SketchModel::puzzle() const {
    return {m_layout.text(), m_answer, forge::codeOf(m_layout)};
}

void SketchModel::setBrush(int brush) {
    m_brush = std::clamp(brush, 0, static_cast<int>(m_palette.size()) - 1);
    m_tool = Tool::Brush;
    emit changed();
}

void SketchModel::open() {
    m_layout = forge::Layout::fromText(m_sketches->layouts.now()).value_or(forge::Layout{});
    draw();
    m_answer.clear();
    m_solver.cancel();
    m_verdict = forge::lackOf(m_layout);
    if (m_verdict.isEmpty()) {
        m_verdict = QCoreApplication::translate("Photon", "Let me check…");
        m_solver.runInSteps(seekingFewest(m_layout), [this](const forge::Answer& answer) {
            m_answer = answer.board;
            m_verdict = verdictText(answer);
            emit changed();
        });
    }
    emit changed();
}

void SketchModel::stepNumber(int by) {
    forge::Part& part = m_palette[m_brush];
    part.number = stepped(numbersFor(part.kind), part.number, by);
    if (part.kind == forge::Kind::Crystal)
        part.hue = forge::Hue::Any;
    setBrush(m_brush);
}

void SketchModel::nextColour() {
    forge::Part& part = m_palette[m_brush];
    part.hue = stepped(huesFor(part.kind), part.hue, 1);
    if (part.kind == forge::Kind::Crystal)
        part.number = 0;
    setBrush(m_brush);
}

void SketchModel::nextSize() {
    const forge::Layout whole = m_beforeResizing.value_or(m_layout);
    change(resizedTo(whole, m_layout.side >= 8 ? 5 : m_layout.side + 1));
    m_beforeResizing = whole;
}

void SketchModel::undo() {
    if (Sketches sketches = *m_sketches; sketches.layouts.undo())
        keep(sketches);
}

void SketchModel::redo() {
    if (Sketches sketches = *m_sketches; sketches.layouts.redo())
        keep(sketches);
}

void SketchModel::clear() {
    change({m_layout.side});
    setBrush(0);
}

void SketchModel::take(const std::string& layout) {
    if (const std::optional<forge::Layout> read = forge::Layout::fromText(layout))
        change(resizedTo(*read, read->side));
}

void SketchModel::tap(int cell) {
    const forge::Layout layout =
        m_tool == Tool::ToTray
            ? trayed(m_layout, cell)
            : painted(m_layout, cell, m_tool == Tool::Eraser ? forge::Part{} : m_palette.at(m_brush));
    if (layout == m_layout) {
        emit sounded(u"stuck"_s);
        emit m_bench.refused(cell);
        return;
    }
    emit sounded(layout.at(cell).kind == forge::Kind::Empty ? u"lift"_s : u"place"_s);
    change(layout);
}

bool SketchModel::move(int from, int to) {
    const forge::Layout before = std::exchange(m_layout, shifted(m_layout, from, to));
    draw();
    return m_layout != before;
}

void SketchModel::change(const forge::Layout& layout) {
    if (Sketches sketches = *m_sketches; sketches.layouts.push(layout.text()))
        keep(sketches);
}

void SketchModel::keep(const Sketches& sketches) {
    m_beforeResizing.reset();
    m_sketches.set(sketches);
    open();
}

} // namespace numberyard::photon
