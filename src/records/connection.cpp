#include "records/connection.h"

#include "base/tokens.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>
#include <QUrl>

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

} // namespace

void insistOn(const QString& path, const QString& cause) {
    if (!cause.isEmpty())
        throw FileError(FileError::Kind::Refused, path, cause);
}

Connection::Name::Name() : text(randomToken()) {}

Connection::Name::~Name() {
    QSqlDatabase::removeDatabase(text);
}

Connection::Connection(const QString& path, Use use)
    : m_path(path), m_use(use), m_database(QSqlDatabase::addDatabase(u"QSQLITE"_s, m_name.text)) {
    const bool sealed = use == Use::Sealed;
    // Absolute, so that no name of a file is taken for one of SQLite's special ones.
    const QString name = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_database.setDatabaseName(sealed ? unchangingAddressOf(path) : name);
    m_database.setConnectOptions(sealed ? u"QSQLITE_OPEN_READONLY;QSQLITE_OPEN_URI"_s
                                        : u"QSQLITE_BUSY_TIMEOUT=%1"_s.arg(patienceMs));
    if (!m_database.open())
        fail(m_database.lastError());
}

void Connection::setPatience(int millis) {
    QSqlQuery(m_database).exec(u"PRAGMA busy_timeout = %1"_s.arg(millis));
}

// Not in the constructor, because some of these read the file, which may be locked or cut short.
void Connection::configure() {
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

int Connection::run(const QString& sql, const QVariantList& values, const RowReader& readRow) {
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
        readRow(query);
    if (query.lastError().isValid())
        fail(query.lastError());
    const int changed = query.numRowsAffected();
    query.finish();
    // A pragma may do its work as it is prepared.
    if (!sql.startsWith("PRAGMA"_L1))
        m_prepared.insert(std::move(cached));
    return changed;
}

QVariant Connection::value(const QString& sql, const QVariantList& values) {
    QVariant result;
    run(sql, values, [&](const Row& row) { result = row.value(0); });
    return result;
}

QStringList Connection::column(const QString& sql, const QVariantList& values) {
    QStringList texts;
    run(sql, values, [&](const Row& row) { texts << row.value(0).toString(); });
    return texts;
}

void Connection::check() {
    if (const QString verdict = value(u"PRAGMA quick_check(1)"_s).toString(); verdict != "ok"_L1)
        throw FileError(FileError::Kind::Damaged, m_path, verdict);
}

void Connection::transaction(const std::function<void()>& work) {
    between(u"BEGIN IMMEDIATE"_s, work, u"COMMIT"_s);
}

void Connection::rehearsal(const std::function<void()>& work) {
    between(u"BEGIN IMMEDIATE"_s, work, u"ROLLBACK"_s);
}

void Connection::reading(const std::function<void()>& work) {
    between(u"BEGIN"_s, work, u"ROLLBACK"_s);
}

void Connection::between(const QString& begin, const std::function<void()>& work, const QString& end) {
    if (m_inTransaction) {
        work();
        return;
    }
    run(begin);
    m_inTransaction = true;
    const auto leave = qScopeGuard([this] { m_inTransaction = false; });
    auto undo = qScopeGuard([this] { m_database.rollback(); });
    work();
    if (QSqlQuery query(m_database);
        !query.exec(end) && query.lastError().nativeErrorCode().toInt() != folderNotFlushed)
        fail(query.lastError());
    undo.dismiss();
}

void Connection::fail(const QSqlError& error) const {
    const int code = error.nativeErrorCode().toInt() & 0xff;
    auto kind = code == busy ? FileError::Kind::Locked : FileError::Kind::Refused;
    // Our statements are fixed, so a plain error means that a table or a column has gone.
    if (code == plainError || code == corrupt || code == notADatabase)
        kind = FileError::Kind::Damaged;
    throw FileError(kind, m_path, error.databaseText().isEmpty() ? error.text() : error.databaseText());
}

} // namespace numberyard
