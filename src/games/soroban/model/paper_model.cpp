#include "games/soroban/model/paper_model.h"

using namespace Qt::StringLiterals;

namespace numberyard::soroban {

QString signOf(const Task& task) {
    if (task.kind != TaskKind::Product)
        return u"+"_s;
    return task.product.divides ? u"÷"_s : u"×"_s;
}

int PaperModel::secondsLeft() const {
    const std::optional<Millis> left = m_round.timeLeft();
    return left ? (std::max(0, *left) + 999) / 1000 : -1;
}

QList<bool> PaperModel::answered() const {
    QList<bool> flags;
    for (const Entry& entry : m_round.state().entries)
        flags << !entry.text.empty();
    return flags;
}

QString PaperModel::nextSign() const {
    return signOf(m_round.tasks().at(startOfNextPart()));
}

void PaperModel::turn(int questions) {
    const auto count = static_cast<int>(m_round.tasks().size());
    emit acted(
        {Action::Kind::TurnTo, static_cast<Value>((m_round.state().at.task + count + questions) % count)});
}

Value PaperModel::startOfNextPart() const {
    const std::vector<Task>& tasks = m_round.tasks();
    auto index = static_cast<std::size_t>(m_round.state().at.task);
    while (index < tasks.size() && signOf(tasks.at(index)) == signOf(m_round.task()))
        ++index;
    return index % tasks.size();
}

} // namespace numberyard::soroban
