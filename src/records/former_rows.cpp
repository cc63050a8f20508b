#include "records/former_rows.h"

#include <QMap>

using namespace Qt::StringLiterals;

namespace numberyard::former {

void Rows::each(const QString& columns, const QString& table, const Connection::RowReader& read) const {
    // Up to the damage, if there is any, and then back to it from the other end.
    for (const auto direction : {"ASC"_L1, "DESC"_L1}) {
        try {
            m_file.run(u"SELECT %1 FROM %2 ORDER BY rowid %3"_s.arg(columns, table, direction), {}, read);
            return;
        } catch (const FileError& error) {
            if (m_reading == Reading::Whole || !error.isDamage() || error.path != m_file.path())
                throw;
        }
    }
}

QList<Edit> Rows::edits() const {
    QMap<std::pair<qint64, QString>, Edit> found;
    each(u"id, device, counter, subject, field, value"_s, u"edits"_s, [&](const Connection::Row& row) {
        const auto text = [&row](int column) { return row.value(column).toString(); };
        const Edit edit{text(0), placeOf(row), text(3), text(4), text(5)};
        found[{edit.place.counter, edit.row}] = edit;
    });
    return found.values();
}

Place placeOf(const Connection::Row& row) {
    constexpr qint64 beyondAnyDevice = 1000000000000;
    return {row.value(1).toString(), std::clamp<qint64>(row.value(2).toLongLong(), 0, beyondAnyDevice)};
}

} // namespace numberyard::former
