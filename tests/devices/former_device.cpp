#include "devices/former_device.h"

#include "base/tokens.h"
#include "devices/folders.h"
#include "devices/tablet.h"
#include "records/connection.h"
#include "support/files.h"

namespace numberyard::test {

FormerDevice::FormerDevice(QString device)
    : m_device(std::move(device)), m_folder(quickFolderTemplate()),
      m_path(m_folder.filePath("records.sqlite")) {
    writeFile(m_path, readFile(sourcePath("tests/fixtures/records-v2.sqlite")));
    for (const QString table : {"edits", "rounds", "answers", "progress", "saves", "preferences"})
        run("DELETE FROM " + table);
    run("UPDATE clock SET counter = 1");
    run("VACUUM");
}

QString FormerDevice::classId(const QString& name) {
    return "class-" + tokenOf(name.toCaseFolded().toUtf8() + "/0");
}

QString FormerDevice::pupilId(const QString& schoolId) {
    return "pupil-" + (schoolId.isEmpty() ? randomToken() : tokenOf(schoolId.toUtf8() + "/0"));
}

QStringList FormerDevice::import(const QString& className, const QStringList& rows) {
    ++m_serial;
    const QString schoolClass = classId(className);
    if (query(m_path, "SELECT 1 FROM edits WHERE subject = '" + schoolClass + "'").isEmpty())
        append("edits", {schoolClass, "listed", className}, ".0");
    QStringList ids;
    for (const QString& row : rows) {
        const QJsonObject listing{{"given", row.section(',', 0, 0)},
                                  {"family", row.section(',', 1, 1)},
                                  {"schoolId", row.section(',', 2)},
                                  {"picture", "fox"},
                                  {"class", schoolClass}};
        ids << pupilId(row.section(',', 2));
        append("edits", {ids.last(), "listed", QString::fromUtf8(bytesOf(listing))},
               '.' + QString::number(ids.size()));
    }
    return ids;
}

void FormerDevice::edit(const QString& subject, const QString& field, const QString& value) {
    ++m_serial;
    append("edits", {subject, field, value}, ".0");
}

QString FormerDevice::play(const QString& pupil, int times, bool right, int day) {
    const qint64 second = (qint64{day} * 86400) + 36000;
    ++m_serial;
    QString round = append("rounds", {pupil, "race", "{}", second});
    for (int count = 0; count < times; ++count) {
        ++m_serial;
        append("answers",
               {pupil, round, "bonds.10", "3+?=10", right ? "7" : "6", right, false, 1200, second + count});
    }
    return round;
}

void FormerDevice::reassign(const QString& round, const QString& pupil) {
    edit(round, "player", pupil);
    settle();
}

void FormerDevice::erase(const QString& subject) {
    edit(subject, "erased", "1");
    settle();
}

void FormerDevice::merge(const FormerDevice& other) {
    Connection file(m_path, Connection::Use::Draft);
    file.run("ATTACH ? AS other", {other.m_path});
    for (const QString table : {"edits", "rounds", "answers"}) {
        file.run(QString("INSERT OR IGNORE INTO main.%1 SELECT * FROM other.%1").arg(table));
        file.run(QString("UPDATE main.clock SET counter = max(counter, (SELECT ifnull(max(counter), 0) FROM "
                         "other.%1))")
                     .arg(table));
    }
    settle();
}

QString FormerDevice::save() {
    QString copy = m_folder.filePath(randomToken());
    writeFile(copy, readFile(m_path));
    return copy;
}

void FormerDevice::run(const QString& sql, const QVariantList& values) {
    Connection(m_path, Connection::Use::Draft).run(sql, values);
}

QString FormerDevice::append(const QString& table, const QVariantList& columns, const QString& suffix) {
    QString id = m_device + '-' + QString::number(m_serial) + suffix;
    run("UPDATE clock SET counter = counter + 1");
    run(QString("INSERT INTO %1 VALUES (?, (SELECT counter FROM clock), ?%2)")
            .arg(table, QString(", ?").repeated(columns.size())),
        QVariantList{id, m_device} + columns);
    return id;
}

// It rewrote and deleted rows in place.
void FormerDevice::settle() {
    const QString erased = "(SELECT subject FROM edits WHERE field = 'erased')";
    for (const auto& [table, round] : {std::pair{"rounds", "rounds.id"}, {"answers", "round"}}) {
        run(QString("UPDATE %1 SET pupil = ifnull((SELECT value FROM edits WHERE field = 'player' AND "
                    "subject = %2 "
                    "ORDER BY counter DESC), pupil)")
                .arg(table, round));
        run(QString("DELETE FROM %1 WHERE pupil IN %2").arg(table, erased));
    }
    run("DELETE FROM edits WHERE field NOT IN ('erased', 'same') AND subject IN " + erased);
}

} // namespace numberyard::test
