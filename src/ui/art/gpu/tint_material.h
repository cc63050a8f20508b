#pragma once

#include "ui/art/tint.h"

#include <QSGGeometry>
#include <QSGMaterial>

#include <array>

class QSGTexture;

namespace numberyard {

// Draws a texture, tinted by its vertices. So a change of light uploads no pixels, and differently tinted
// pictures of one atlas are still drawn together.
class TintMaterial : public QSGMaterial {
public:
    struct Vertex {
        float x = 0;
        float y = 0;
        float u = 0;
        float v = 0;
        std::array<quint8, 4> keep = {};
        std::array<quint8, 4> add = {};

        static Vertex tinted(const Tint& tint);
        static const QSGGeometry::AttributeSet& attributes();
    };

    TintMaterial(QSGTexture& texture, bool opaque, bool smooth);

    [[nodiscard]] QSGTexture& texture() const { return m_texture; }
    [[nodiscard]] bool isSmooth() const { return m_smooth; }

    [[nodiscard]] QSGMaterialType* type() const override;
    [[nodiscard]] QSGMaterialShader* createShader(QSGRendererInterface::RenderMode /*unused*/) const override;
    int compare(const QSGMaterial* other) const override;

private:
    QSGTexture& m_texture;
    bool m_smooth;
};

} // namespace numberyard
