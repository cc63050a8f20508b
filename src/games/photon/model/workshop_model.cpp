#include "games/photon/model/workshop_model.h"

#include "games/photon/rules/draft.h"
#include "games/photon/words/photon_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::photon {
namespace {

constexpr std::array sizes{6, 8, 10, 12};

Level levelOf(const History<Rows>& layouts) {
    const auto parsed = Level::fromRows(layouts.isSound() ? layouts.now() : Rows());
    return std::holds_alternative<Level>(parsed) ? std::get<Level>(parsed) : Level();
}

} // namespace

WorkshopModel::WorkshopModel(Kept<Draft> draft, Executor& executor)
    : m_draft(std::move(draft)), m_bench({.tap = [this](int cell) { tap(cell); },
                                          .move = [this](int from, int to) { return move(from, to); },
                                          .drop = [this] { change(m_level); }}),
      m_solver(executor) {
    if (!m_draft->layouts.isSound())
        m_draft.set({});
}

QString WorkshopModel::code() const {
    return QString::fromStdString(codeOf(m_level));
}

void WorkshopModel::setTool(const QString& name) {
    m_tool = fromName<Kind>(name.toStdString()).value_or(m_tool);
    if (m_tool == Kind::Filter && m_colour == Colour::White)
        m_colour = Colour::Red;
    emit changed();
}

void WorkshopModel::open() {
    m_level = levelOf(m_draft->layouts);
    m_bench.show(m_level, {});
    m_solution.clear();
    m_solver.cancel();
    if (const std::optional<Flaw> flaw = m_level.missingPiece()) {
        m_verdict = flawText(*flaw);
    } else {
        m_verdict = QCoreApplication::translate("Photon", "Let me check…");
        m_solver.runInSteps(solving(m_level), [this](const Solution& solution) {
            m_solution = solution.mirrors;
            m_verdict = verdictText(solution);
            emit changed();
        });
    }
    emit changed();
}

void WorkshopModel::nextColour() {
    m_colour = static_cast<Colour>((static_cast<std::size_t>(m_colour) + 1) % namesOf(m_colour).size());
    setTool(tool());
}

void WorkshopModel::nextSize() {
    const auto* larger = std::ranges::upper_bound(sizes, m_level.size());
    const Level whole = m_beforeResizing.value_or(m_level);
    change(resized(whole, larger == sizes.end() ? sizes.front() : *larger));
    m_beforeResizing = whole;
}

void WorkshopModel::undo() {
    if (Draft draft = *m_draft; draft.layouts.undo())
        keep(draft);
}

void WorkshopModel::redo() {
    if (Draft draft = *m_draft; draft.layouts.redo())
        keep(draft);
}

void WorkshopModel::change(const Level& level) {
    if (Draft draft = *m_draft; draft.layouts.push(level.rows()))
        keep(draft);
}

void WorkshopModel::tap(int cell) {
    const Level level = edited(m_level, cell, m_tool, m_colour);
    if (level != m_level) {
        emit sounded(level.isEmpty(cell) ? u"lift"_s : u"place"_s);
        change(level);
        return;
    }
    emit sounded(u"stuck"_s);
    emit m_bench.refused(cell);
    if (m_tool == Kind::Source) {
        m_verdict = QCoreApplication::translate("Photon", "Lasers stand on the edge.");
        emit changed();
    }
}

bool WorkshopModel::move(int from, int to) {
    const Level before = std::exchange(m_level, withPieceMoved(m_level, from, to));
    m_bench.show(m_level, {});
    return m_level != before;
}

void WorkshopModel::keep(const Draft& draft) {
    m_beforeResizing.reset();
    m_draft.set(draft);
    open();
}

} // namespace numberyard::photon
