#include "records/connection.h"

#include "records/sqlite.h"

#include <QScopeGuard>

#include <bit>

using namespace Qt::StringLiterals;

namespace numberyard {

void insistOn(const QString& path, const QString& cause) {
    if (!cause.isEmpty())
        throw FileError(FileError::Kind::Refused, path, cause);
}

Connection::Connection(const QString& path, Use use) : m_path(path), m_engine(openSqlite(path, use)) {}

int Connection::run(const QString& sql, const QVariantList& values, const RowReader& readRow) {
    return m_engine->run(sql, values, readRow);
}

// In powers of two, so that there are few statements to prepare.
void Connection::runFor(const QString& sql, const QList<QVariantList>& rows, const RowReader& readRow,
                        const QString& shape) {
    constexpr std::size_t mostRows = 64;
    for (qsizetype done = 0; done < rows.size();) {
        const auto count = static_cast<qsizetype>(
            std::bit_floor(std::min(mostRows, static_cast<std::size_t>(rows.size() - done))));
        QVariantList values;
        for (const qsizetype end = done + count; done < end; ++done)
            values += rows[done];
        const QString row =
            shape.isEmpty() ? u"(?"_s + u", ?"_s.repeated(rows.first().size() - 1) + u')' : shape;
        run(sql.arg(row + QString(u", "_s + row).repeated(count - 1)), values, readRow);
    }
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
    between(true, work, true);
}

void Connection::rehearsal(const std::function<void()>& work) {
    between(true, work, false);
}

void Connection::reading(const std::function<void()>& work) {
    between(false, work, false);
}

void Connection::between(bool writing, const std::function<void()>& work, bool committing) {
    if (m_inTransaction) {
        work();
        return;
    }
    m_engine->begin(writing);
    m_inTransaction = true;
    const auto leave = qScopeGuard([this] { m_inTransaction = false; });
    auto undo = qScopeGuard([this] { m_engine->abandon(); });
    work();
    m_engine->end(committing);
    undo.dismiss();
}

} // namespace numberyard
