#include "records/schema.h"

using namespace Qt::StringLiterals;

namespace numberyard::schema {
namespace {

// "NYRD"
constexpr int applicationId = 0x4e595244;

// A released format never changes.
constexpr auto currentTables = R"sql(
    CREATE TABLE runs (id INTEGER PRIMARY KEY, school TEXT NOT NULL, device TEXT NOT NULL,
        begins INTEGER NOT NULL, through INTEGER NOT NULL, highest INTEGER NOT NULL, time INTEGER NOT NULL,
        clock INTEGER NOT NULL);
    CREATE INDEX runs_by_time ON runs (time);
    CREATE INDEX runs_by_device ON runs (device, highest);

    CREATE TABLE events (position INTEGER PRIMARY KEY AUTOINCREMENT, run INTEGER NOT NULL,
        sequence INTEGER NOT NULL, time INTEGER NOT NULL, lead INTEGER NOT NULL, type TEXT NOT NULL,
        version INTEGER NOT NULL, subject TEXT NOT NULL, former_row TEXT, body TEXT,
        checksum INTEGER NOT NULL);
    CREATE UNIQUE INDEX events_by_id ON events (run, sequence);
    CREATE INDEX events_by_subject ON events (subject);
    CREATE UNIQUE INDEX events_by_former_row ON events (former_row) WHERE former_row IS NOT NULL;
    CREATE TABLE register (position INTEGER PRIMARY KEY, body TEXT NOT NULL);

    CREATE TABLE erased (subject TEXT NOT NULL, round TEXT NOT NULL, PRIMARY KEY (subject, round))
        WITHOUT ROWID;
    CREATE TABLE kinds (type TEXT NOT NULL, version INTEGER NOT NULL, PRIMARY KEY (type, version))
        WITHOUT ROWID;
    CREATE TABLE doubts (run INTEGER NOT NULL, begins INTEGER NOT NULL, through INTEGER NOT NULL,
        time INTEGER NOT NULL);
    CREATE TABLE checkpoints (name TEXT PRIMARY KEY NOT NULL, body TEXT NOT NULL, checksum INTEGER NOT NULL);

    CREATE TABLE shelves (subject TEXT NOT NULL, shelf TEXT NOT NULL, topic TEXT NOT NULL,
        version INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (subject, shelf, topic));
    CREATE TABLE settings (name TEXT PRIMARY KEY NOT NULL, value) WITHOUT ROWID;
    CREATE TABLE copies (path TEXT PRIMARY KEY NOT NULL, erasures INTEGER NOT NULL) WITHOUT ROWID
)sql"_L1;

constexpr auto formerTables = "answers backups clock edits preferences progress rounds saves scrubbed"_L1;

QStringList statementsOf(QLatin1StringView text) {
    QStringList statements;
    for (const QString& statement : QString(text).split(u';'))
        statements << statement.simplified();
    return statements;
}

// A trigger or a view would run a stranger's SQL.
bool hasOurTables(Connection& file, int format) {
    if (format == formerFormat)
        return file.column(u"SELECT iif(type = 'table', name, type) FROM sqlite_master WHERE type != 'index' "
                           "ORDER BY name"_s)
                   .join(u' ') == formerTables;
    static const QStringList ours = statementsOf(currentTables);
    const QStringList found = file.column(u"SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite_%'"_s);
    return std::ranges::is_permutation(found, ours);
}

} // namespace

void create(Connection& file) {
    file.transaction([&] {
        // Another process may have got there first.
        if (file.value(u"SELECT count(*) FROM sqlite_master"_s).toInt() > 0)
            return;
        for (const QString& statement : statementsOf(currentTables))
            file.run(statement);
        file.run(u"PRAGMA application_id = %1"_s.arg(applicationId));
        file.run(u"PRAGMA user_version = %1"_s.arg(currentFormat));
    });
}

int claimedFormatOf(Connection& file) {
    const int format = file.value(u"PRAGMA user_version"_s).toInt();
    if (file.value(u"PRAGMA application_id"_s).toInt() != applicationId || format < formerFormat)
        throw FileError(FileError::Kind::Foreign, file.path(), u"not a Numberyard database"_s);
    if (format > currentFormat)
        throw FileError(FileError::Kind::Newer, file.path(), u"it is in a newer format"_s);
    return format;
}

int formatOf(Connection& file) {
    const int format = claimedFormatOf(file);
    if (!hasOurTables(file, format))
        throw FileError(FileError::Kind::Damaged, file.path(), u"its tables have been changed"_s);
    return format;
}

} // namespace numberyard::schema
