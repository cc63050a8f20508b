#pragma once

#include "base/assets.h"

#include <QObject>
#include <QUrl>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard {

// For the few things that QML loads by their address, such as a font.
class AssetUrls : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE [[nodiscard]] static QUrl of(const QString& asset) {
        return {QStringLiteral("qrc") + assets::pathOf(asset)};
    }
};

} // namespace numberyard
