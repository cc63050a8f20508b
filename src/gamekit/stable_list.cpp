#include "gamekit/stable_list.h"

namespace numberyard {

void StableList::assign(Entries entries) {
    for (int row = static_cast<int>(m_rows.size()) - 1; row >= 0; --row) {
        const QVariant value = entries.take(m_rows[row].first);
        if (!value.isValid()) {
            beginRemoveRows({}, row, row);
            m_rows.removeAt(row);
            endRemoveRows();
        } else if (std::exchange(m_rows[row].second, value) != value) {
            emit dataChanged(index(row), index(row));
        }
    }
    if (entries.isEmpty())
        return;
    beginInsertRows({}, static_cast<int>(m_rows.size()),
                    static_cast<int>(m_rows.size() + entries.size()) - 1);
    for (auto entry = entries.cbegin(); entry != entries.cend(); ++entry)
        m_rows.emplace_back(entry.key(), entry.value());
    endInsertRows();
}

int StableList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant StableList::data(const QModelIndex& index, int role) const {
    return role == Qt::UserRole ? m_rows.value(index.row()).second : QVariant();
}

} // namespace numberyard
