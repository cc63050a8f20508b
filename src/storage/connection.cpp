#include "storage/connection.h"

#include "storage/device_folder.h"

#include <QSqlError>
#include <QSqlRecord>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

[[noreturn]] void fail(const QSqlError& error) {
    // Our statements are fixed, so a plain error means that a table or a column has gone.
    constexpr int plainError = 1;
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    const int code = error.nativeErrorCode().toInt() & 0xff;
    throw SqlError(error.databaseText().isEmpty() ? error.text() : error.databaseText(),
                   code == plainError || code == corrupt || code == notADatabase);
}

} // namespace

Connection::Name::Name() : text(randomToken()) {}

Connection::Name::~Name() {
    QSqlDatabase::removeDatabase(text);
}

Connection::Connection(const QString& path, Access access)
    : m_database(QSqlDatabase::addDatabase(u"QSQLITE"_s, m_name.text)) {
    m_database.setDatabaseName(path);
    if (access == Access::ReadOnly)
        m_database.setConnectOptions(u"QSQLITE_OPEN_READONLY"_s);
    if (!m_database.open())
        fail(m_database.lastError());
}

void Connection::run(const QString& sql, const QVariantList& values, const RowReader& readRow) {
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        fail(query.lastError());
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        fail(query.lastError());

    const int columns = query.record().count();
    while (readRow && query.next()) {
        QVariantList row;
        for (int column = 0; column < columns; ++column)
            row << query.value(column);
        readRow(row);
    }
    if (query.lastError().isValid())
        fail(query.lastError());
}

QVariant Connection::value(const QString& sql, const QVariantList& values) {
    QVariant result;
    run(sql, values, [&](const QVariantList& row) { result = row.first(); });
    return result;
}

void Connection::transaction(const std::function<void()>& work) {
    run(u"BEGIN IMMEDIATE"_s);
    try {
        work();
        run(u"COMMIT"_s);
    } catch (const SqlError&) {
        m_database.rollback();
        throw;
    }
}

} // namespace numberyard
