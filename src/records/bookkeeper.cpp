#include "records/bookkeeper.h"

#include "core/names.h"

#include <QDateTime>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace numberyard {

int utcOffsetAt(Time time) {
    return QDateTime::fromMSecsSinceEpoch(time / 1000).offsetFromUtc() / 60;
}

int localDayOf(Time time, int utcOffset) {
    return dayOf(std::max<Time>(0, time + (oneSecond * 60 * utcOffset)));
}

void Bookkeeper::noteRound(const QJsonObject& body) {
    constexpr int furthestZone = 15 * 60;
    constexpr int longestPaper = 1000;
    if (const int offset = body[utcOffsetField].toInt(m_utcOffset);
        offset >= -furthestZone && offset <= furthestZone)
        m_utcOffset = offset;
    const QJsonObject settings = body["settings"_L1].toObject();
    const Round round{.id = body["round"_L1].toString(),
                      .game = body["game"_L1].toString(),
                      .assignment = settings[rounds::assignment].toString().toStdString(),
                      .outOf = std::clamp(settings[rounds::outOf].toInt(), 0, longestPaper),
                      .untimed = settings[rounds::untimed].toBool()};
    if (round.assignment.empty() && round.outOf == 0)
        return;
    if (std::ranges::count(m_rounds, round.game, &Round::game) >= roundsRemembered)
        m_rounds.erase(std::ranges::find(m_rounds, round.game, &Round::game));
    m_rounds.push_back(round);
}

void Bookkeeper::noteProgress(const QJsonObject& body) {
    if (body["topic"_L1] != "journey"_L1 || !m_day)
        return;
    for (const QString& key : textsIn(body["body"_L1]["won"_L1])) {
        if (const std::optional<TopicId> station = fromName<TopicId>(key.toStdString()))
            m_ledger.learn(*m_day, *station);
    }
}

void Bookkeeper::noteAnswer(const QString& round, const Attempt& attempt, Time date, const Mastery& before) {
    const int day = localDayOf(date, m_utcOffset);
    if (m_day && *m_day != day)
        m_ledger.mark(*m_day, before);
    m_day = day;
    m_ledger.add(day, attempt);
    const auto found = std::ranges::find(m_rounds, round, &Round::id);
    if (found == m_rounds.end())
        return;
    if (!found->assignment.empty())
        m_ledger.addWork(found->assignment, day, attempt);
    if (found->outOf > 0)
        score(*found, day, attempt.right);
}

void Bookkeeper::score(Round& paper, int day, bool right) {
    if (paper.score < 0 || paper.score >= std::ssize(m_ledger.scores)) {
        paper.score = static_cast<int>(m_ledger.scores.size());
        m_ledger.scores.push_back({.outOf = paper.outOf, .untimed = paper.untimed});
    }
    Ledger::Score& score = m_ledger.scores[static_cast<std::size_t>(paper.score)];
    if (score.isComplete())
        return;
    score.day = day;
    ++score.answers;
    score.right += right ? 1 : 0;
}

Ledger Bookkeeper::ledger(const Mastery& now) const {
    Ledger whole = m_ledger;
    if (m_day)
        whole.mark(*m_day, now);
    std::ranges::stable_sort(whole.scores, {}, &Ledger::Score::day);
    return whole;
}

} // namespace numberyard
