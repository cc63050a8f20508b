#pragma once

#include <QObject>
#include <QSizeF>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::algebra {

// A Column, for QML.
struct TypeColumn {
    Q_GADGET
    QML_VALUE_TYPE(typeColumn)
    Q_PROPERTY(int side MEMBER side CONSTANT)
    Q_PROPERTY(qreal axis MEMBER axis CONSTANT)

public:
    int side = 1;
    qreal axis = 0;
};

// Symbols as drawings.
class Glyphs : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    // The Art name of a character of an equation; empty for anything else.
    Q_INVOKABLE static QString artOf(const QString& symbol);
    // Any other letter, or one of the school's own digits, in the same manner. Empty for what has a drawing.
    Q_INVOKABLE static QString markupOf(const QString& symbol);
    Q_INVOKABLE static bool isLetter(const QString& symbol) {
        return symbol.size() == 1 && symbol.front().isLetter();
    }
    // For lines that each have a row of that size.
    Q_INVOKABLE static numberyard::algebra::TypeColumn columnOf(const QStringList& lines, QSizeF row,
                                                                qreal largest);
};

} // namespace numberyard::algebra
