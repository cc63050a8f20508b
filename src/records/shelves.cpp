#include "records/shelves.h"

using namespace Qt::StringLiterals;

namespace numberyard::shelves {

DocumentKey pinKey() {
    return {Shelf::Preferences, u"pin"_s};
}

bool hasPinRecord(const Journal& journal) {
    return std::ranges::count(read(journal, deviceSubject), pinKey(), &Shelved::key) > 0;
}

std::optional<Shelved> pinIn(const Journal& journal) {
    for (Shelved each : read(journal, deviceSubject)) {
        each.document.body.remove("failures"_L1);
        if (each.key == pinKey() && !each.document.body.value("hash"_L1).toString().isEmpty())
            return each;
    }
    return std::nullopt;
}

QList<Shelved> read(const Journal& journal, const QString& subject) {
    QList<Shelved> found;
    const QString sql = u"SELECT subject, shelf, topic, version, CAST(body AS BLOB) FROM shelves"_s;
    journal.file().run(
        subject.isEmpty() ? sql : sql + u" WHERE subject = ?"_s,
        subject.isEmpty() ? QVariantList() : QVariantList{subject}, [&](const Connection::Row& row) {
            const bool save = row.value(1).toString() == "saves"_L1;
            found << Shelved{row.value(0).toString(),
                             {save ? Shelf::Saves : Shelf::Preferences, row.value(2).toString()},
                             {row.value(3).toInt(), objectIn(row.value(4).toByteArray())}};
        });
    return found;
}

void put(Journal& journal, const Shelved& shelved) {
    if (shelved.subject.isEmpty() || shelved.key.topic.isEmpty() || journal.hasErased(shelved.subject))
        return;
    journal.file().run(
        u"INSERT INTO shelves VALUES (?, ?, ?, ?, CAST(? AS TEXT)) ON CONFLICT (subject, shelf, topic) "
        "DO UPDATE SET version = excluded.version, body = excluded.body"_s,
        {shelved.subject, shelved.key.shelf == Shelf::Saves ? u"saves"_s : u"preferences"_s,
         shelved.key.topic, shelved.document.version, bytesOf(shelved.document.body)});
}

} // namespace numberyard::shelves
