#pragma once

#include <QFont>
#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::algebra {

// Symbols and letters as drawings.
class Glyphs : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    // The Art name of a character of an equation; empty for anything else.
    Q_INVOKABLE static QString artOf(const QString& symbol);
    // SVG path data, with an em of 100 and the middle of the capitals at 0, 0.
    Q_INVOKABLE static QString outlineOf(const QString& text, QFont font);
};

} // namespace numberyard::algebra
