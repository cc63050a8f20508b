#pragma once

#include "core/random.h"
#include "ui/art/sprite_layer.h"

namespace numberyard::algebra {

// The pool of particles. They fall, slow down, and bounce off the edges of the item.
class Sparks : public SpriteLayer {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<QColor> colours MEMBER m_colours NOTIFY changed)
    Q_PROPERTY(qreal unit MEMBER m_unit NOTIFY changed)
    // Of those asked for, the share that is worth drawing.
    Q_PROPERTY(qreal share MEMBER m_share NOTIFY changed)
    Q_PROPERTY(int alive READ alive NOTIFY aliveChanged)

public:
    enum class Pattern : quint8 { Orbit, Explosion, Wave, Glow, Spiral };
    Q_ENUM(Pattern)

    static constexpr std::size_t most = 50;

    explicit Sparks(QQuickItem* parent = nullptr) : SpriteLayer(parent) {}

    [[nodiscard]] int alive() const { return static_cast<int>(m_sparks.size()); }
    [[nodiscard]] QList<QPointF> places() const;

    // They stay between the walls at the sides of `room`. The oldest make way.
    Q_INVOKABLE void launch(numberyard::algebra::Sparks::Pattern pattern, QPointF centre, qreal radius,
                            int amount, QRectF room);
    Q_INVOKABLE void advance(qreal seconds);

signals:
    void changed();
    void aliveChanged();

private:
    struct Spark {
        Sprite::Look look;
        QPointF place;
        QPointF velocity;
        QRectF room;
        // Radians a second by which its path bends.
        qreal swerve = 0;
        qreal gravity = 0;
        qreal drag = 0;
        qreal life = 1;
        qreal age = 0;
    };

    Spark sparkFor(Pattern pattern, qreal along, qreal radius);

    std::vector<Spark> m_sparks;
    QList<QColor> m_colours{Qt::white};
    qreal m_unit = 1;
    qreal m_share = 1;
    Random m_random;
};

} // namespace numberyard::algebra
