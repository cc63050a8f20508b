#include "games/algebra/model/work_model.h"

#include "base/snapshot.h"
#include "games/algebra/model/decks_model.h"
#include "games/algebra/words/algebra_words.h"
#include "games/algebra/words/play_words.h"

namespace numberyard::algebra {

WorkRow WorkModel::shownRow(int number, std::u32string_view line) const {
    const QString text = printed(line, letterOf(m_round));
    return {number, text, QString(text.size(), u'u')};
}

// Once it is solved, the answer stands in the letter's place.
WorkRow WorkModel::equation() const {
    const std::vector<std::string> proof = m_round.isSolved() ? proofOf(m_round) : std::vector<std::string>();
    return shownRow(0, proof.empty() ? m_round.problem().equation : lineOf(proof.front()));
}

QString WorkModel::level() const {
    return snapshot::textOf(lockOf(m_outing.deck));
}

QString WorkModel::letter() const {
    return letterOf(m_round);
}

QStringList WorkModel::lines() const {
    const QChar letter = letterOf(m_round);
    QStringList lines{printed(m_round.problem().equation, letter)};
    for (const Line& line : m_round.problem().lines)
        lines << printed(line.text, letter);
    for (const std::string& line : m_round.state().lines)
        lines << printed(line, letter);
    return lines;
}

QString WorkModel::held() const {
    const State& state = m_round.state();
    std::vector<std::string> lines = state.lines;
    lines.insert(lines.begin(), notationOf(m_round.problem().equation));
    if (tilt() != 0)
        lines.push_back(state.draft);
    if (const auto proof = m_round.isSolved() ? proofOf(m_round) : std::vector<std::string>(); !proof.empty())
        lines.push_back(proof.back());
    // A chain has more sides than a balance has pans.
    while (lines.size() > 1 && !anyStatementIn(lines.back()))
        lines.pop_back();
    return QString::fromStdString(lines.back());
}

QString WorkModel::done() const {
    const std::size_t count = m_round.state().lines.size();
    const bool known = m_round.state().mode == Mode::Reveal && count > 0 && !m_round.isSolved();
    return known ? lettered(weightOf(m_round.problem().lines.at(count - 1)), letterOf(m_round)) : QString();
}

QString WorkModel::bit() const {
    const Fraction value = isChoosing() ? m_round.state().course.witness()['X'] : m_round.problem().answer;
    return printed(notationOf(Part{value}, false));
}

int WorkModel::fade() const {
    const Tally& tally = m_round.state().tally;
    return tally.misses + tally.helps > 0 ? 0 : m_outing.fade.value;
}

WorkModel::ShownPhase WorkModel::phase() const {
    return static_cast<ShownPhase>(m_round.state().phase);
}

QString WorkModel::move() const {
    return namesMove() ? lettered(moveText(m_round.wanted()), letterOf(m_round)) : QString();
}

QString WorkModel::weight() const {
    return namesMove() ? lettered(weightOf(m_round.wanted()), letterOf(m_round)) : QString();
}

int WorkModel::tilt() const {
    const Remark remark = m_round.state().remark;
    return (remark == Remark::RightHeavy ? 1 : 0) - (remark == Remark::LeftHeavy ? 1 : 0);
}

QString WorkModel::advice() const {
    return lettered(adviceFor(m_round), letterOf(m_round));
}

void WorkModel::stopRaider() {
    if (const Worm* raider = m_round.state().worms.raider())
        emit acted({.kind = Action::Kind::Burst, .id = raider->id});
}

void WorkModel::refresh() {
    StableList::Entries entries{{0, QVariant::fromValue(shownRow(0, m_round.problem().equation))}};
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
    return !isChoosing() && segments() > 0 && !m_round.isSolved() && (!isWriting() || showsBlanks());
}

WorkRow WorkModel::activeRow() const {
    const State& state = m_round.state();
    if (state.marks.empty())
        return shownRow(row(), isChoosing() ? U"" : lineOf(state.draft));
    WorkRow active{row(), printed(m_round.wanted().text, letterOf(m_round)), {}};
    for (const Mark mark : state.marks)
        active.marks += QLatin1StringView(" husu").at(static_cast<int>(mark));
    for (const Worm& worm : state.worms.all()) {
        if (worm.doing != Worm::Doing::Wandering)
            active.marks[worm.prey] = worm.doing == Worm::Doing::Reaching ? u'm' : u'd';
    }
    return active;
}

} // namespace numberyard::algebra
