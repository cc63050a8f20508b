#include "records/play.h"

#include "base/snapshot.h"

using namespace Qt::StringLiterals;

namespace numberyard {

bool Selection::owns(const QString& subject, const QString& round) const {
    const auto found = reassignments.find(round);
    const bool assigned = found != reassignments.end() && found->second.from.contains(subject);
    return ids.contains(assigned ? found->second.to : subject);
}

QStringList Selection::subjects() const {
    QStringList all = ids;
    for (const auto& [round, assignment] : reassignments) {
        if (ids.contains(assignment.to))
            all += assignment.from;
    }
    all.removeDuplicates();
    return all;
}

void PlaySummary::apply(const QString& type, const QJsonObject& body, Time date) {
    if (type == types::answer) {
        const std::optional<Attempt> attempt = snapshot::load<Attempt>(body);
        incomplete = incomplete || !attempt;
        if (!attempt)
            return;
        ++answers;
        books.noteAnswer(body["round"_L1].toString(), *attempt, date, mastery);
        mastery.notice({*attempt, dayOf(date)});
        if (recent.size() == answersRemembered)
            recent.erase(recent.begin());
        recent.push_back(*attempt);
    } else if (type == types::round) {
        books.noteRound(body);
    } else if (type == types::progress) {
        books.noteProgress(body);
        QList<Head>& heads = progress[body["topic"_L1].toString()];
        const QStringList over = textsIn(body["over"_L1]);
        heads.removeIf([&](const Head& head) { return over.contains(head.id); });
        heads << snapshot::load<Head>(body).value_or(Head{});
    }
}

void History::apply(const QString& type, const QJsonObject& body, Time date) {
    if (type == types::progress)
        m_books.noteProgress(body);
    if (type != types::answer && type != types::round)
        return;
    const QString id = body["round"_L1].toString();
    const qsizetype place = m_places.value(id, rounds.size());
    if (place == rounds.size()) {
        m_places[id] = place;
        rounds << RoundSummary{.id = id, .began = date};
    }
    RoundSummary& round = rounds[place];
    if (type == types::round) {
        round.game = body["game"_L1].toString();
        round.settings = body["settings"_L1].toObject();
        m_books.noteRound(body);
    } else if (std::optional<Attempt> attempt = snapshot::load<Attempt>(body)) {
        ++round.answers;
        round.right += attempt->right ? 1 : 0;
        m_books.noteAnswer(id, *attempt, date, mastery);
        answers.push_back({std::move(*attempt), dayOf(date)});
        mastery.notice(answers.back());
        occasions.push_back({date, place});
    } else {
        incomplete = true;
    }
}

void History::close(int today) {
    ledger = std::exchange(m_books, {}).ledger(mastery);
    mastery = mastery.on(today);
}

QList<RoundSummary> History::recentRounds(qsizetype most) const {
    QList<RoundSummary> found;
    for (auto round = rounds.crbegin(); round != rounds.crend() && found.size() < most; ++round) {
        if (round->answers > 0)
            found << *round;
    }
    return found;
}

Draft roundOf(const QString& subject, const QString& round, const QString& game, const QJsonObject& settings,
              std::optional<int> utcOffset) {
    QJsonObject body{{u"round"_s, round}, {u"game"_s, game}, {u"settings"_s, settings}};
    if (utcOffset)
        body[utcOffsetField] = *utcOffset;
    return {types::round, subject, body};
}

Draft answerOf(const QString& subject, const QString& round, const Attempt& attempt) {
    QJsonObject body = snapshot::save(attempt);
    body["round"_L1] = round;
    return {types::answer, subject, body};
}

Draft progressOf(const QString& subject, const QString& topic, const Head& head, const QStringList& over) {
    QJsonObject body = snapshot::save(head);
    body["topic"_L1] = topic;
    body["over"_L1] = QJsonArray::fromStringList(over);
    return {types::progress, subject, body};
}

} // namespace numberyard
