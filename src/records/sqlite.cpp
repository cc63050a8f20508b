#include "records/sqlite.h"

#include "base/tokens.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUrl>

#include <map>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

// SQLite's result codes.
constexpr int plainError = 1;
constexpr int busy = 5;
constexpr int corrupt = 11;
constexpr int notADatabase = 26;
// It comes only after the journal has been deleted, when the commit has already happened.
constexpr int folderNotFlushed = 10 | (5 << 8);

QString unchangingAddressOf(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    return u"file://"_s + (absolute.startsWith(u'/') ? u""_s : u"/"_s) +
           QString::fromLatin1(QUrl::toPercentEncoding(absolute, "/:")) + u"?immutable=1"_s;
}

class SqliteRow : public Connection::Row {
public:
    explicit SqliteRow(const QSqlQuery& query) : m_query(query) {}

    [[nodiscard]] QVariant value(int column) const override { return m_query.value(column); }
    [[nodiscard]] int size() const override { return m_query.record().count(); }

private:
    const QSqlQuery& m_query;
};

class Sqlite : public Connection::Engine {
public:
    using Use = Connection::Use;

    Sqlite(const QString& path, Use use);

    int run(const QString& sql, const QVariantList& values, const Connection::RowReader& readRow) override;
    void begin(bool writing) override { run(writing ? u"BEGIN IMMEDIATE"_s : u"BEGIN"_s, {}, {}); }
    void end(bool committing) override;
    void abandon() override { m_database.rollback(); }
    void setPatience(int millis) override;

private:
    // Qt wants a connection's name released only after every handle to it has gone.
    struct Name {
        Name();
        Name(const Name&) = delete;
        Name& operator=(const Name&) = delete;
        ~Name();

        QString text;
    };

    void configure();
    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_path;
    Use m_use;
    Name m_name;
    QSqlDatabase m_database;
    std::map<QString, QSqlQuery> m_prepared;
    bool m_configured = false;
};

Sqlite::Name::Name() : text(randomToken()) {}

Sqlite::Name::~Name() {
    QSqlDatabase::removeDatabase(text);
}

Sqlite::Sqlite(const QString& path, Use use)
    : m_path(path), m_use(use), m_database(QSqlDatabase::addDatabase(u"QSQLITE"_s, m_name.text)) {
    const bool sealed = use == Use::Sealed;
    // Absolute, so that no name of a file is taken for one of SQLite's special ones.
    const QString name = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_database.setDatabaseName(sealed ? unchangingAddressOf(path) : name);
    m_database.setConnectOptions(sealed ? u"QSQLITE_OPEN_READONLY;QSQLITE_OPEN_URI"_s
                                        : u"QSQLITE_BUSY_TIMEOUT=%1"_s.arg(Connection::patienceMs));
    if (!m_database.open())
        fail(m_database.lastError());
}

void Sqlite::setPatience(int millis) {
    QSqlQuery(m_database).exec(u"PRAGMA busy_timeout = %1"_s.arg(millis));
}

// Not in the constructor, because some of these read the file, which may be locked or cut short.
void Sqlite::configure() {
    QStringList pragmas{u"trusted_schema = OFF"_s, u"cell_size_check = ON"_s};
    // Without secure_delete, what is erased would linger in the file's free pages.
    if (m_use == Use::Shared)
        pragmas += {u"synchronous = EXTRA"_s, u"fullfsync = ON"_s, u"secure_delete = ON"_s};
    else if (m_use == Use::Draft)
        pragmas += {u"journal_mode = MEMORY"_s, u"synchronous = OFF"_s, u"secure_delete = ON"_s};
    for (const QString& pragma : std::as_const(pragmas)) {
        if (QSqlQuery query(m_database); !query.exec(u"PRAGMA "_s + pragma))
            fail(query.lastError());
    }
    m_configured = true;
}

int Sqlite::run(const QString& sql, const QVariantList& values, const Connection::RowReader& readRow) {
    if (!m_configured && !sql.startsWith("PRAGMA writable_schema"_L1))
        configure();
    // It is out of the cache while it runs, since a reader of its rows may run the same statement.
    auto cached = m_prepared.extract(sql);
    if (!cached) {
        QSqlQuery fresh(m_database);
        fresh.setForwardOnly(true);
        if (!fresh.prepare(sql))
            fail(fresh.lastError());
        cached = m_prepared.extract(m_prepared.emplace(sql, std::move(fresh)).first);
    }
    QSqlQuery& query = cached.mapped();
    for (int place = 0; const QVariant& value : values)
        query.bindValue(place++, value);
    if (!query.exec())
        fail(query.lastError());
    while (readRow && query.next())
        readRow(SqliteRow(query));
    if (query.lastError().isValid())
        fail(query.lastError());
    const int changed = query.numRowsAffected();
    query.finish();
    // A pragma may do its work as it is prepared.
    if (!sql.startsWith("PRAGMA"_L1))
        m_prepared.insert(std::move(cached));
    return changed;
}

void Sqlite::end(bool committing) {
    if (QSqlQuery query(m_database); !query.exec(committing ? u"COMMIT"_s : u"ROLLBACK"_s) &&
                                     query.lastError().nativeErrorCode().toInt() != folderNotFlushed)
        fail(query.lastError());
}

void Sqlite::fail(const QSqlError& error) const {
    const int code = error.nativeErrorCode().toInt() & 0xff;
    auto kind = code == busy ? FileError::Kind::Locked : FileError::Kind::Refused;
    // Our statements are fixed, so a plain error means that a table or a column has gone.
    if (code == plainError || code == corrupt || code == notADatabase)
        kind = FileError::Kind::Damaged;
    throw FileError(kind, m_path, error.databaseText().isEmpty() ? error.text() : error.databaseText());
}

} // namespace

std::unique_ptr<Connection::Engine> openSqlite(const QString& path, Connection::Use use) {
    return std::make_unique<Sqlite>(path, use);
}

} // namespace numberyard
