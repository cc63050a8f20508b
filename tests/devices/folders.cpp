#include "devices/folders.h"

#include "records/connection.h"
#include "records/event.h"
#include "records/machine.h"
#include "support/files.h"

namespace numberyard::test {

QString recordsIn(const QString& dataFolder) {
    const QFileInfoList devices = QDir(dataFolder).entryInfoList({"device-*"}, QDir::Dirs);
    return devices.isEmpty() ? QString() : devices.first().filePath() + "/records.sqlite";
}

void installFixture(const QString& name, const QString& dataFolder) {
    QJsonObject machine = Machine::current().toJson();
    machine["version"] = 1;
    machine["host"] = "an earlier name";
    writeFile(dataFolder + "/device-old/machine.json", bytesOf(machine));
    writeFile(dataFolder + "/device-old/records.sqlite", readFile(sourcePath("tests/fixtures/" + name)));
}

QStringList query(const QString& database, const QString& sql) {
    Connection file(database, Connection::Use::Shared);
    if (file.value("PRAGMA user_version") == 3) {
        file.run("CREATE TEMP VIEW answers AS SELECT position, subject AS pupil, body ->> 'round' AS round, "
                 "body ->> 'skill' AS skill, body ->> 'item' AS item, body ->> 'given' AS given, "
                 "body ->> 'right' AS correct, body ->> 'helped' AS helped, body ->> 'millis' AS millis "
                 "FROM events WHERE type = 'answer'");
        file.run("CREATE TEMP VIEW rounds AS SELECT position, subject AS pupil, body ->> 'round' AS id, "
                 "body ->> 'game' AS game FROM events WHERE type = 'round'");
    }
    QStringList rows;
    file.run(sql, {}, [&rows](const Connection::Row& row) {
        QStringList cells;
        for (int column = 0; column < row.size(); ++column)
            cells << row.value(column).toString();
        rows << cells.join('|');
    });
    return rows;
}

} // namespace numberyard::test
