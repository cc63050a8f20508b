#pragma once

#include "teacher/widgets/table.h"

#include <QLocale>
#include <QObject>
#include <QPointF>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::teacher {

// A table as the teacher has sorted, filtered and scrolled it. All that outlasts new figures, and the page.
class TableModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page makes it.")
    // Only rows with this among their words are shown.
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)

public:
    // Where the teacher is. The row is a key, and is empty in the titles.
    struct Place {
        // In ems.
        QPointF scrolled = {};
        QString row = {};
        int column = 0;
    };

    void show(Table table);
    // For other contents, to which the old place and filter do not apply.
    void forget();

    // Sorted and filtered.
    [[nodiscard]] const Table& shown() const { return m_shown; }
    [[nodiscard]] int count() const { return static_cast<int>(m_shown.rows.size()); }
    // These two give -1 if it is not shown.
    [[nodiscard]] int placeOfRow(const QString& key) const;
    [[nodiscard]] int placeOfColumn(const QString& key) const;
    [[nodiscard]] QString filter() const { return m_filter; }
    [[nodiscard]] QString sortedBy() const { return m_sortedBy; }
    [[nodiscard]] bool isDescending() const { return m_descending; }
    Place& place() { return m_place; }

    void setFilter(const QString& filter);
    // A second time turns the order round. Rows stay under their headings.
    void sortBy(const QString& column);

    // What is shown. Each row begins with the values of `about`, such as its class and dates.
    [[nodiscard]] QByteArray csv(const QList<std::pair<QString, QString>>& about,
                                 const QLocale& locale = QLocale::system()) const;

signals:
    void changed();
    // With no row, it was the column's title.
    void opened(const QString& row, const QString& column);

private:
    void arrange();
    [[nodiscard]] QList<Row> sorted(QList<Row> rows) const;

    Table m_table;
    Table m_shown;
    QString m_filter;
    QString m_sortedBy;
    bool m_descending = false;
    Place m_place;
};

} // namespace numberyard::teacher
