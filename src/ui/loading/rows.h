#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace numberyard {

// A number as a Repeater's model. When a plain number changes, every item is made again; with this, only
// those at the end come or go.
class Rows : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int count READ rowCount WRITE setCount NOTIFY countChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/ = {}) const override { return m_count; }
    [[nodiscard]] QVariant data(const QModelIndex& /*index*/, int /*role*/) const override { return {}; }

    void setCount(int count) {
        count = std::max(0, count);
        if (count > m_count) {
            beginInsertRows({}, m_count, count - 1);
            m_count = count;
            endInsertRows();
        } else if (count < m_count) {
            beginRemoveRows({}, count, m_count - 1);
            m_count = count;
            endRemoveRows();
        }
        emit countChanged();
    }

signals:
    void countChanged();

private:
    int m_count = 0;
};

} // namespace numberyard
