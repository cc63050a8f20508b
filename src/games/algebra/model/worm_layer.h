#pragma once

#include "games/algebra/model/worms_model.h"
#include "ui/art/sprite_layer.h"

namespace numberyard::algebra {

// Draws the worms.
class WormLayer : public SpriteLayer {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(numberyard::algebra::WormsModel* worms READ worms WRITE setWorms NOTIFY changed)
    Q_PROPERTY(qreal unit MEMBER m_unit NOTIFY changed)
    Q_PROPERTY(bool calm MEMBER m_calm NOTIFY changed)

public:
    explicit WormLayer(QQuickItem* parent = nullptr);

    [[nodiscard]] WormsModel* worms() const { return m_worms; }
    void setWorms(WormsModel* worms);

signals:
    void changed();

private:
    void redraw();
    void draw(int id, const WormsModel::Body& body, std::vector<Sprite>& sprites) const;

    QPointer<WormsModel> m_worms;
    qreal m_unit = 1;
    bool m_calm = false;
};

} // namespace numberyard::algebra
