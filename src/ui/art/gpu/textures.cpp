#include "ui/art/gpu/textures.h"

#include <QCache>
#include <QQuickWindow>

#include <map>
#include <mutex>

namespace numberyard {
namespace {

using SharedTexture = std::shared_ptr<QSGTexture>;

struct Textures {
    QHash<QString, std::weak_ptr<QSGTexture>> alive;
    QCache<QString, SharedTexture> recent;
    // Those that have gone are swept out when there are this many names.
    qsizetype sweepAt = 0;
};

// They must go before the window's graphics do, and on its render thread.
Textures& texturesOf(QQuickWindow& window) {
    static std::mutex mutex;
    static std::map<const QQuickWindow*, Textures> all;
    const std::scoped_lock lock(mutex);
    if (!all.contains(&window)) {
        const auto forget = [key = &window] {
            const std::scoped_lock forgetting(mutex);
            all.erase(key);
        };
        QObject::connect(&window, &QQuickWindow::sceneGraphInvalidated, &window, forget,
                         static_cast<Qt::ConnectionType>(Qt::DirectConnection | Qt::SingleShotConnection));
    }
    return all[&window];
}

qsizetype bytesOf(QSize size) {
    return qsizetype{sizeof(QRgb)} * size.width() * size.height();
}

} // namespace

SharedTexture textureOf(QQuickWindow& window, const Picture& picture, QRect part) {
    // Drawings grow with the screen. This many screenfuls hold the busiest scene with all its poses.
    constexpr int screenfuls = 8;
    Textures& textures = texturesOf(window);
    textures.recent.setMaxCost(screenfuls * bytesOf(window.size() * window.effectiveDevicePixelRatio()));
    const QString key =
        QStringLiteral("%1,%2 %3x%4 ").arg(part.x()).arg(part.y()).arg(part.width()).arg(part.height()) +
        picture.key;
    if (textures.alive.size() >= textures.sweepAt) {
        textures.alive.removeIf([](const auto& each) { return each.value().expired(); });
        textures.sweepAt = 2 * (textures.alive.size() + 32);
    }
    SharedTexture texture = textures.alive.value(key).lock();
    if (!texture) {
        texture.reset(
            window.createTextureFromImage(picture.image.toImage(part), QQuickWindow::TextureCanUseAtlas));
        textures.alive[key] = texture;
    }
    textures.recent.insert(key, new SharedTexture(texture), bytesOf(part.size()));
    return texture;
}

} // namespace numberyard
