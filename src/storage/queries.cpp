#include "storage/queries.h"

#include "core/names.h"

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

struct RowWriter {
    Connection& connection;
    const QString& device;
    const Write& write;

    // The id makes a retry harmless: a row that is already there is left as it is.
    void append(const QString& table, const QVariantList& columns) const {
        connection.run(u"UPDATE clock SET counter = counter + 1"_s);
        connection.run(
            u"INSERT INTO %1 VALUES (?, (SELECT counter FROM clock), ?%2) ON CONFLICT (id) DO NOTHING"_s.arg(
                table, u", ?"_s.repeated(columns.size())),
            QVariantList{write.id, device} + columns);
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
        {notNull(key.pupil), key.topic}, [&](const QVariantList& row) {
            document = {row[0].toInt(), QJsonDocument::fromJson(row[1].toByteArray()).object()};
        });
    return document;
}

std::vector<Attempt> recentAnswers(Connection& connection, const QString& pupil, int most) {
    std::vector<Attempt> answers;
    connection.run(u"SELECT skill, item, given, correct, helped, millis FROM answers WHERE pupil = ? "
                   "ORDER BY counter DESC, id DESC LIMIT ?"_s,
                   {pupil, most}, [&](const QVariantList& row) {
                       const auto text = [&row](int column) { return row[column].toString().toStdString(); };
                       if (const auto skill = fromName<Skill>(text(0)))
                           answers.push_back({pupil.toStdString(), *skill, text(1), text(2), row[3].toBool(),
                                              row[4].toBool(), row[5].toInt()});
                   });
    return answers;
}

} // namespace numberyard::queries
