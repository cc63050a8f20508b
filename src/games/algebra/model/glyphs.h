#pragma once

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::algebra {

// Symbols as drawings.
class Glyphs : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    // The Art name of a character of an equation; empty for anything else.
    Q_INVOKABLE static QString artOf(const QString& symbol);
};

} // namespace numberyard::algebra
