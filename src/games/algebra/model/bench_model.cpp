#include "games/algebra/model/bench_model.h"

#include "games/algebra/words/play_words.h"
#include "games/algebra/words/route_words.h"
#include "games/algebra/words/typeset.h"

using namespace Qt::StringLiterals;

namespace numberyard::algebra {

bool BenchModel::isHandy() const {
    return !m_round.isSolved() && course().stage == Course::Stage::Moving;
}

int BenchModel::handleAt(int character) const {
    const QString line = printed(m_latest);
    Handle handle{m_place};
    for (int depth = 0, at = 1; at <= character && at + 1 < line.size(); ++at) {
        depth += int{line[at - 1] == u'('} - int{line[at] == u')'};
        const bool spaced = depth == 0 && line[at - 1] == u' ' && line[at + 1] == u' ';
        if (spaced && QStringView(u"+−").contains(line[at]))
            ++handle.term;
        else if (QStringView(u"=<>≤≥").contains(line[at]))
            handle = {m_place, 1};
    }
    return handle.id();
}

QString BenchModel::noteFor(int handle) const {
    const std::optional<Operation> move = m_round.operationOf({.kind = Action::Kind::Drag, .id = handle});
    return move ? noteOf(notationOf(*move), m_place, letterOf(m_round)) : QString();
}

void BenchModel::touch(int number) {
    if (number > 0 || (!isChosen() && isHandy()))
        emit acted({.kind = Action::Kind::Pick, .id = number > 0 ? number - 1 : m_place});
}

void BenchModel::add(const QString& text, const QString& kind, int number) {
    const qreal depth = typeset(text, true).depth * (kind == u"note" ? 0.72 : 1.06);
    m_entries[static_cast<int>(m_entries.size())] =
        QVariant::fromValue(BenchRow{text, kind, m_depth, depth, number});
    if (m_lines.isEmpty())
        m_firstDepth = depth;
    m_lines << text;
    m_depth += depth;
}

void BenchModel::addNote(const QString& note, const QString& kind) {
    if (!note.isEmpty())
        add(note + u"   =   "_s + note, kind);
}

void BenchModel::addTrail() {
    std::vector<Course::Entry> own = course().trail;
    std::erase_if(own, [this](const Course::Entry& entry) { return entry.of.value != m_place; });
    for (const Course::Entry& entry : own) {
        m_done = noteOf(entry.move, m_place, letterOf(m_round));
        m_latest = entry.line;
        addNote(m_done, u"note"_s);
        add(printed(entry.line, letterOf(m_round)), &entry == &own.back() ? u"line"_s : u"past"_s);
    }
}

void BenchModel::addWhatIsInHand() {
    const State& state = m_round.state();
    const QChar letter = letterOf(m_round);
    m_proved.clear();
    if (m_round.isSolved()) {
        for (const std::string& line : proofOf(course().firstLine(m_place), course().witness())) {
            add(printed(line), u"proof"_s);
            m_proved = line;
        }
    } else if (course().stage == Course::Stage::Forming) {
        add(printed(state.draft, letter), u"draft"_s);
    } else if (course().stage == Course::Stage::Spotting) {
        for (int number = 1; const std::string& line : course().task.botched)
            add(printed(line, letter), u"worm"_s, number++);
    } else if (state.remark == Remark::Spotted) {
        add(printed(course().exhibit, letter), u"wrong"_s);
    } else if (isChosen()) {
        m_weight = noteOf(state.draft, m_place, letter);
        addNote(m_weight, u"note"_s);
        if (const std::optional<Statement> line = m_round.drafted();
            line && course().stage == Course::Stage::Signing)
            add(printed(notationOf(*line), letter).replace(QChar(signOf(line->relation)), u'?'), u"draft"_s);
    }
}

// It tips by what is known: an inequality's sign, or the truth of a line that has been put to the test.
void BenchModel::load() {
    std::string held = course().exhibit.empty() ? m_latest : course().exhibit;
    if (m_round.isSolved()) {
        held = m_proved.empty() ? held : m_proved;
        std::erase(held, '!');
    }
    const bool judged = m_round.isSolved() || course().stage != Course::Stage::Moving ||
                        !course().exhibit.empty() || held.find_first_of("<>") != std::string::npos;
    m_tilt = judged ? tiltOf(held, course().witness()) : 0;
    m_held = QString::fromStdString(held);
    if (held != m_latest || m_round.state().remark == Remark::Undone)
        m_done.clear();
    if (!course().exhibit.empty())
        m_weight.clear();
}

void BenchModel::refresh() {
    m_entries.clear();
    m_lines.clear();
    m_latest.clear();
    m_held = m_weight = m_done = {};
    m_depth = 0;
    if (m_place < std::ssize(course().task.given)) {
        if (course().stage != Course::Stage::Forming)
            addTrail();
        addWhatIsInHand();
        load();
    }
    m_rows.assign(m_entries);
    emit changed();
}

} // namespace numberyard::algebra
