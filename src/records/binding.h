#pragma once

#include <QVariant>

// Values as statements take them.
namespace numberyard {

// A null QString would be bound as NULL.
inline QString notNull(const QString& text) {
    return text.isNull() ? QString(QLatin1StringView("")) : text;
}

// As it stands in a body.
inline QString quoted(const QString& id) {
    return u'"' + id + u'"';
}

// For Connection::runFor(), with one value in each.
QList<QVariantList> rowsOf(const auto& values) {
    QList<QVariantList> rows;
    for (const auto& value : values)
        rows << QVariantList{value};
    return rows;
}

} // namespace numberyard
