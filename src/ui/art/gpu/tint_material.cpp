#include "ui/art/gpu/tint_material.h"

#include <QSGTexture>

#include <cstring>

namespace numberyard {
namespace {

class TintShader : public QSGMaterialShader {
public:
    TintShader() {
        setShaderFileName(VertexStage, QStringLiteral(":/shaders/tint.vert.qsb"));
        setShaderFileName(FragmentStage, QStringLiteral(":/shaders/tint.frag.qsb"));
    }

    bool updateUniformData(RenderState& state, QSGMaterial* /*unused*/, QSGMaterial* /*unused*/) override {
        constexpr std::size_t matrixBytes = 16 * sizeof(float);
        const float opacity = state.opacity();
        char* uniforms = state.uniformData()->data();
        std::memcpy(uniforms, state.combinedMatrix().constData(), matrixBytes);
        std::memcpy(uniforms + matrixBytes, &opacity, sizeof(opacity));
        return true;
    }

    void updateSampledImage(RenderState& state, int /*unused*/, QSGTexture** texture, QSGMaterial* material,
                            QSGMaterial* /*unused*/) override {
        const auto* tinted = static_cast<TintMaterial*>(material);
        *texture = &tinted->texture();
        (*texture)->setFiltering(tinted->isSmooth() ? QSGTexture::Linear : QSGTexture::Nearest);
        (*texture)->commitTextureOperations(state.rhi(), state.resourceUpdateBatch());
    }
};

} // namespace

TintMaterial::Vertex TintMaterial::Vertex::tinted(const Tint& tint) {
    const float mix = tint.wash.alphaF();
    const auto scaled = [](const QColor& colour, float share, quint8 alpha) {
        const auto byte = [share](int channel) {
            return static_cast<quint8>(qRound(share * static_cast<float>(channel)));
        };
        return std::array{byte(colour.red()), byte(colour.green()), byte(colour.blue()), alpha};
    };
    return {.keep = scaled(tint.light, 1 - mix, 255), .add = scaled(tint.wash, mix, 0)};
}

const QSGGeometry::AttributeSet& TintMaterial::Vertex::attributes() {
    using Geometry = QSGGeometry;
    const auto attribute = Geometry::Attribute::createWithAttributeType;
    static const std::array list{attribute(0, 2, Geometry::FloatType, Geometry::PositionAttribute),
                                 attribute(1, 2, Geometry::FloatType, Geometry::TexCoordAttribute),
                                 attribute(2, 4, Geometry::UnsignedByteType, Geometry::ColorAttribute),
                                 attribute(3, 4, Geometry::UnsignedByteType, Geometry::ColorAttribute)};
    static const Geometry::AttributeSet set{static_cast<int>(list.size()), sizeof(Vertex), list.data()};
    return set;
}

TintMaterial::TintMaterial(QSGTexture& texture, bool opaque, bool smooth)
    : m_texture(texture), m_smooth(smooth) {
    setFlag(Blending, !opaque);
}

QSGMaterialType* TintMaterial::type() const {
    static QSGMaterialType type;
    return &type;
}

QSGMaterialShader* TintMaterial::createShader(QSGRendererInterface::RenderMode /*unused*/) const {
    return new TintShader;
}

int TintMaterial::compare(const QSGMaterial* other) const {
    const auto* theirs = static_cast<const TintMaterial*>(other);
    const std::pair one(m_texture.comparisonKey(), m_smooth);
    const std::pair another(theirs->m_texture.comparisonKey(), theirs->m_smooth);
    return static_cast<int>(one > another) - static_cast<int>(one < another);
}

} // namespace numberyard
