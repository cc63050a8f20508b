#include "games/race/model/check_model.h"

#include "base/tokens.h"
#include "school/words/question_words.h"

namespace numberyard::race {

int CheckModel::number() const {
    return std::min(count(), 1 + static_cast<int>(m_check.given.size()) -
                                 (isPractice() ? 0 : TablesCheck::practiceQuestions));
}

QString CheckModel::sum() const {
    if (m_check.phase != TablesCheck::Phase::Asking)
        return {};
    return QString::fromStdString(m_check.asked.at(m_check.given.size()).question().parts().text);
}

int CheckModel::secondsLeft() const {
    const bool timed = m_check.phase == TablesCheck::Phase::Asking && !m_check.untimed;
    return timed ? (TablesCheck::answerTime - m_check.phaseTime + 999) / 1000 : 0;
}

QStringList CheckModel::missed() const {
    QStringList facts;
    for (const Product& product : m_check.phase == TablesCheck::Phase::Done ? m_check.missed() : Paper())
        facts << solvedText(product.question());
    return facts;
}

QList<Card> CheckModel::history() const {
    constexpr std::size_t shown = 8;
    return checkRecordOf(m_records)->cards(shown);
}

void CheckModel::begin(Random random, bool untimed) {
    const Arrangements& chosen = m_arrangements.settings();
    show(TablesCheck::start(random, checkRecordOf(m_records)->lastPaper, chosen.nextKey || chosen.adult,
                            untimed));
}

void CheckModel::show(TablesCheck check) {
    m_check = std::move(check);
    emit changed();
}

void CheckModel::step() {
    const auto shown = std::pair(m_check.phase, secondsLeft());
    const std::optional<Attempt> closed = m_check.step();
    if (secondsLeft() > 0 && m_check.phaseTime == TablesCheck::warningTime &&
        m_arrangements.settings().warning)
        emit warned();
    if (shown != std::pair(m_check.phase, secondsLeft()))
        take(closed);
}

void CheckModel::typeDigit(int digit) {
    m_check.type(digit);
    emit active();
    emit changed();
}

void CheckModel::erase() {
    m_check.erase();
    emit changed();
}

void CheckModel::enter() {
    emit active();
    take(m_check.enter());
}

void CheckModel::take(const std::optional<Attempt>& closed) {
    emit changed();
    if (closed)
        emit answered(*closed);
}

void CheckModel::keepScore(int today) {
    Kept<CheckRecord> kept = checkRecordOf(m_records);
    CheckRecord record = *kept;
    record.sittings.push_back({randomToken().toStdString(), today, score(), m_check.untimed});
    record.lastPaper = m_check.paper();
    kept.set(record);
    emit recorded();
}

} // namespace numberyard::race
