#pragma once

#include "ui/art/picture.h"

#include <QSGTexture>

#include <memory>

class QQuickWindow;

namespace numberyard {

// The side that every GPU takes, OpenGL ES 2 and WebGL included.
inline constexpr int largestTexture = 2048;

// A part of a picture on the window's GPU. All who ask for it share one, and those that were used lately are
// kept, so a pose or a symbol that comes back is not uploaded again. Only the window's render thread calls
// it.
std::shared_ptr<QSGTexture> textureOf(QQuickWindow& window, const Picture& picture, QRect part);

} // namespace numberyard
