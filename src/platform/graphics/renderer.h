#pragma once

#include <QString>

#include <array>
#include <string_view>

namespace numberyard {

enum class Renderer : std::uint8_t { Auto, Gpu, Software };

constexpr auto namesOf(Renderer /*unused*/) {
    return std::to_array<std::string_view>({"auto", "gpu", "software"});
}

// Whether Linux has a driver that can draw, read from /sys and /dev under `root`. Asking OpenGL
// would load its emulation on the machines that can least afford it.
bool hasLinuxGpu(const QString& root = {});

// Chooses between the GPU and the software renderer. A launch that ends before its first frame may only have
// been killed, so the GPU is always tried again: twice at once, and then after 1, 3, 7 and 15 launches
// without it.
class RendererChoice {
public:
    // `marker` is a file that counts the launches since the GPU last drew.
    RendererChoice(Renderer wanted, bool hasGpu, QString marker);

    [[nodiscard]] bool usesGpu() const { return m_usesGpu; }
    // Before the window is made.
    void apply() const;
    void firstFrameShown() const;

private:
    QString m_marker;
    bool m_usesGpu;
};

} // namespace numberyard
