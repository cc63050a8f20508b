#include "platform/graphics/renderer.h"

#include <QDir>
#include <QQuickWindow>

#include <bit>

using namespace Qt::StringLiterals;

namespace numberyard {

bool hasLinuxGpu(const QString& root) {
    // These show a picture, or share buffers, but leave the drawing to the processor.
    static const QStringList pretenders{u"vgem"_s,       u"vkms"_s,      u"virtio_gpu"_s,
                                        u"virtio-pci"_s, u"qxl"_s,       u"vmwgfx"_s,
                                        u"vboxvideo"_s,  u"bochs-drm"_s, u"simple-framebuffer"_s};
    const QDir nodes(root + u"/sys/class/drm"_s);
    for (const QString& node : nodes.entryList({u"renderD*"_s}, QDir::Dirs)) {
        const QString driver =
            QFileInfo(QFileInfo(nodes.filePath(node + u"/device/driver"_s)).symLinkTarget()).fileName();
        if (!driver.isEmpty() && !pretenders.contains(driver) &&
            QFileInfo(root + u"/dev/dri/"_s + node).isWritable())
            return true;
    }
    return QFileInfo(root + u"/dev/nvidia0"_s).isWritable();
}

RendererChoice::RendererChoice(Renderer wanted, bool hasGpu, QString marker)
    : m_marker(std::move(marker)), m_usesGpu(wanted == Renderer::Gpu) {
    if (wanted != Renderer::Auto || !hasGpu)
        return;
    constexpr unsigned longestRest = 16;
    QFile file(m_marker);
    const unsigned launches = file.open(QIODevice::ReadOnly) ? file.read(16).toUInt() : 0;
    file.close();
    m_usesGpu = std::has_single_bit(launches) || launches % longestRest == 0;
    // If the marker cannot be written, a failure is merely not remembered.
    if (QDir().mkpath(QFileInfo(m_marker).path()) && file.open(QIODevice::WriteOnly))
        file.write(QByteArray::number(launches + 1));
}

void RendererChoice::apply() const {
    if (m_usesGpu)
        return;
    // Otherwise X11 loads OpenGL just to learn what it can do.
    qputenv("QT_XCB_GL_INTEGRATION", "none");
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

void RendererChoice::firstFrameShown() const {
    if (m_usesGpu)
        QFile::remove(m_marker);
}

} // namespace numberyard
