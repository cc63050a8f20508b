#include "ui/art/image_node.h"

#include "ui/art/gpu/gpu_node.h"
#include "ui/art/software/software_node.h"

#include <QQuickWindow>

namespace numberyard {

std::unique_ptr<ImageNode> ImageNode::make(QQuickWindow* window, const Source& source, const Tint& tint) {
    if (drawsInSoftware(*window))
        return std::make_unique<SoftwareNode>(window, source, tint);
    return std::make_unique<GpuNode>(window, source, tint);
}

bool drawsInSoftware(const QQuickWindow& window) {
    return window.rendererInterface()->graphicsApi() == QSGRendererInterface::Software;
}

} // namespace numberyard
