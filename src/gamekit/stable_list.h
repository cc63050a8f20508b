#pragma once

#include <QAbstractListModel>
#include <QMap>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard {

// A list whose rows live as long as their keys, so that delegates keep their animations. A delegate
// gets its value as `entry`.
class StableList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game's model makes it.")

public:
    using Entries = QMap<int, QVariant>;

    void assign(Entries entries);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "entry"}}; }

private:
    QList<std::pair<int, QVariant>> m_rows;
};

} // namespace numberyard
