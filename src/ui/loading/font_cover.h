#pragma once

#include "ui/fonts/fonts.h"

#include <QQmlEngine>

namespace numberyard {

// For text that is typed, and so shown before any model has seen it.
class FontCover : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    // The same text, once the fonts for its scripts are loaded.
    Q_INVOKABLE static QString covered(const QString& text) {
        fonts::cover(text);
        return text;
    }
};

} // namespace numberyard
