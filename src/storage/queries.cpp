#include "storage/queries.h"

#include "core/names.h"
#include "storage/settling.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace numberyard::queries {
namespace {

QString textOf(const QJsonObject& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

// A null QString would be bound as NULL.
QString notNull(const QString& text) {
    return text.isNull() ? u""_s : text;
}

QString tableOf(Shelf shelf) {
    if (shelf == Shelf::Progress)
        return u"progress"_s;
    return shelf == Shelf::Saves ? u"saves"_s : u"preferences"_s;
}

Document documentOf(const QVariantList& row) {
    return {row[0].toInt(), QJsonDocument::fromJson(row[1].toByteArray()).object()};
}

struct RowWriter {
    Connection& connection;
    const QString& device;
    const Write& write;

    // The id makes a retry harmless: a row that is already there is left as it is.
    void append(const QString& table, const QVariantList& columns, const QString& suffix = {}) const {
        connection.run(u"UPDATE clock SET counter = counter + 1"_s);
        connection.run(
            u"INSERT INTO %1 VALUES (?, (SELECT counter FROM clock), ?%2) ON CONFLICT (id) DO NOTHING"_s.arg(
                table, u", ?"_s.repeated(columns.size())),
            QVariantList{write.id + suffix, device} + columns);
    }

    void operator()(const DocumentWrite& content) const {
        const QString table = tableOf(content.key.shelf);
        const QVariantList columns{notNull(content.key.pupil), content.key.topic, content.document.version,
                                   textOf(content.document.body)};
        if (content.key.shelf == Shelf::Progress)
            append(table, columns);
        else
            connection.run(u"REPLACE INTO %1 VALUES (?, ?, ?, ?)"_s.arg(table), columns);
    }

    void operator()(const RoundWrite& round) const {
        append(u"rounds"_s, {round.pupil, round.game, textOf(round.settings), write.wallSeconds});
    }

    void operator()(const QList<Edit>& edits) const {
        for (int number = 0; const Edit& edit : edits)
            append(u"edits"_s, {notNull(edit.subject), edit.field, notNull(edit.value)},
                   u".%1"_s.arg(number++));
        if (std::ranges::any_of(edits, movesRows))
            settle(connection);
    }

    void operator()(const AnswerWrite& answer) const {
        const Attempt& attempt = answer.attempt;
        const auto text = [](std::string_view value) {
            return notNull(QString::fromStdString(std::string(value)));
        };
        append(u"answers"_s, {text(attempt.pupil), notNull(answer.round), text(nameOf(attempt.skill)),
                              text(attempt.item), attempt.given.empty() ? QVariant() : text(attempt.given),
                              attempt.right, attempt.helped, attempt.time, write.wallSeconds});
    }
};

} // namespace

void write(Connection& connection, const QString& device, const QList<Write>& writes) {
    connection.transaction([&] {
        for (const Write& each : writes)
            std::visit(RowWriter{connection, device, each}, each.content);
    });
}

Document read(Connection& connection, const DocumentKey& key) {
    const auto latest = key.shelf == Shelf::Progress ? "ORDER BY counter DESC, id DESC LIMIT 1"_L1 : ""_L1;
    Document document;
    connection.run(
        u"SELECT version, body FROM %1 WHERE pupil = ? AND topic = ? %2"_s.arg(tableOf(key.shelf), latest),
        {notNull(key.pupil), key.topic}, [&](const QVariantList& row) { document = documentOf(row); });
    return document;
}

QList<Document> readEachDevice(Connection& connection, const DocumentKey& key) {
    QList<Document> documents;
    // SQLite takes the other columns from the row that has the maximum.
    connection.run(u"SELECT version, body, max(counter) AS last FROM progress WHERE pupil = ? AND topic = ? "
                   "GROUP BY device ORDER BY last DESC, id DESC"_s,
                   {notNull(key.pupil), key.topic},
                   [&](const QVariantList& row) { documents << documentOf(row); });
    return documents;
}

std::vector<Recorded> answers(Connection& connection, const QString& pupil, int most) {
    std::vector<Recorded> found;
    const std::string who = pupil.toStdString();
    connection.run(u"SELECT skill, item, given, correct, helped, millis, answered_at FROM answers "
                   "WHERE pupil = ? ORDER BY counter DESC, id DESC LIMIT ?"_s,
                   {pupil, most}, [&](const QVariantList& row) {
                       const auto text = [&row](int column) { return row[column].toString().toStdString(); };
                       if (const auto skill = fromName<Skill>(text(0)))
                           found.push_back({{who, *skill, text(1), text(2), row[3].toBool(), row[4].toBool(),
                                             row[5].toInt()},
                                            dayOf(row[6].toLongLong())});
                   });
    return found;
}

int answerCount(Connection& connection, const QString& pupil) {
    int count = 0;
    connection.run(u"SELECT count(*) FROM answers WHERE pupil = ?"_s, {pupil},
                   [&count](const QVariantList& row) { count = row[0].toInt(); });
    return count;
}

QList<RoundSummary> recentRounds(Connection& connection, const QString& pupil, int most) {
    QList<RoundSummary> rounds;
    connection.run(u"SELECT rounds.id, game, started_at, count(*), sum(correct) FROM rounds "
                   "JOIN answers ON answers.round = rounds.id WHERE rounds.pupil = ? "
                   "GROUP BY rounds.id ORDER BY rounds.counter DESC, rounds.id DESC LIMIT ?"_s,
                   {pupil, most}, [&](const QVariantList& row) {
                       rounds << RoundSummary{row[0].toString(), row[1].toString(), row[2].toLongLong(),
                                              row[3].toInt(), row[4].toInt()};
                   });
    return rounds;
}

QList<Edit> edits(Connection& connection, const QString& subject) {
    QList<Edit> found;
    const bool all = subject.isEmpty();
    connection.run(u"SELECT subject, field, value, device FROM edits %1 ORDER BY counter, id"_s.arg(
                       all ? ""_L1 : "WHERE subject = ?"_L1),
                   all ? QVariantList() : QVariantList{subject}, [&](const QVariantList& row) {
                       found << Edit{row[0].toString(), row[1].toString(), row[2].toString(),
                                     row[3].toString()};
                   });
    return found;
}

int dayOf(qint64 wallSeconds) {
    constexpr qint64 secondsInADay = 86400;
    constexpr qint64 lastDay = 1000000;
    return static_cast<int>(std::clamp<qint64>(wallSeconds / secondsInADay, 0, lastDay));
}

} // namespace numberyard::queries
