#include "games/algebra/model/work_model.h"

#include "base/snapshot.h"
#include "games/algebra/words/algebra_words.h"
#include "games/algebra/words/play_words.h"

namespace numberyard::algebra {
namespace {

WorkRow shownRow(int number, std::u32string_view line) {
    const QString text = printed(line);
    return {number, text, QString(text.size(), u'u')};
}

} // namespace

WorkRow WorkModel::equation() const {
    return shownRow(0, m_round.problem().equation);
}

QString WorkModel::level() const {
    return snapshot::textOf(fromName<Level>(m_outing.deck).value_or(Level::MediumToo));
}

WorkModel::ShownPhase WorkModel::phase() const {
    return static_cast<ShownPhase>(m_round.state().phase);
}

QString WorkModel::move() const {
    return namesMove() ? moveText(m_round.wanted()) : QString();
}

QString WorkModel::weight() const {
    return namesMove() ? weightOf(m_round.wanted()) : QString();
}

int WorkModel::tilt() const {
    const Remark remark = m_round.state().remark;
    return (remark == Remark::RightHeavy ? 1 : 0) - (remark == Remark::LeftHeavy ? 1 : 0);
}

QString WorkModel::advice() const {
    return adviceFor(m_round);
}

void WorkModel::stopRaider() {
    if (const Worm* raider = m_round.state().worms.raider())
        emit acted({.kind = Action::Kind::Burst, .id = raider->id});
}

void WorkModel::refresh() {
    StableList::Entries entries{{0, QVariant::fromValue(equation())}};
    for (int number = 1; const std::string& line : m_round.state().lines) {
        entries[number] = QVariant::fromValue(shownRow(number, lineOf(line)));
        ++number;
    }
    m_shown = {activeRow(), m_round.state().remark, m_round.state().phase, offersHelp()};
    if (!m_round.isSolved())
        entries[row()] = QVariant::fromValue(std::get<WorkRow>(m_shown));
    m_rows.assign(entries);
    emit changed();
}

void WorkModel::follow() {
    if (m_shown != std::tuple(activeRow(), m_round.state().remark, m_round.state().phase, offersHelp()))
        refresh();
}

bool WorkModel::namesMove() const {
    return segments() > 0 && !m_round.isSolved() && (!isWriting() || showsBlanks());
}

WorkRow WorkModel::activeRow() const {
    const State& state = m_round.state();
    if (state.marks.empty())
        return shownRow(row(), lineOf(state.draft));
    WorkRow active{row(), printed(m_round.wanted().text), {}};
    for (const Mark mark : state.marks)
        active.marks += QLatin1StringView(" husu").at(static_cast<int>(mark));
    for (const Worm& worm : state.worms.all()) {
        if (worm.doing != Worm::Doing::Wandering)
            active.marks[worm.prey] = worm.doing == Worm::Doing::Reaching ? u'm' : u'd';
    }
    return active;
}

} // namespace numberyard::algebra
