#include "games/algebra/model/sparks.h"

#include <numbers>

using namespace Qt::StringLiterals;

namespace numberyard::algebra {
namespace {

constexpr qreal fullTurn = 2 * std::numbers::pi;
constexpr qreal sparkleLife = 0.75;

void bounce(qreal& place, qreal& speed, qreal low, qreal high) {
    if (place < low || place > high)
        speed = std::copysign(0.6 * speed, low - place);
    place = std::clamp(place, low, std::max(low, high));
}

} // namespace

QList<QPointF> Sparks::places() const {
    QList<QPointF> all;
    for (const Spark& spark : m_sparks)
        all << spark.place;
    return all;
}

void Sparks::launch(Pattern pattern, QPointF centre, qreal radius, int amount, QRectF room) {
    const int count = m_colours.isEmpty() ? 0 : qRound(amount * m_share);
    for (int index = 0; index < count; ++index) {
        Spark spark = sparkFor(pattern, (index + 0.5) / count, radius);
        spark.look =
            lookOf(spark.life == sparkleLife ? u"algebra/effects/sparkle"_s : u"algebra/effects/ember"_s,
                   (index % 3 == 0 ? 3.8 : 2.8) * m_unit, m_colours[index % m_colours.size()]);
        spark.place += centre;
        spark.room = room.marginsRemoved(QMarginsF(1, 1, 1, 1) * m_unit);
        if (m_sparks.size() == most)
            m_sparks.erase(m_sparks.begin());
        m_sparks.push_back(spark);
    }
    advance(0);
}

void Sparks::advance(qreal seconds) {
    std::erase_if(m_sparks, [seconds](const Spark& spark) { return spark.age + seconds >= spark.life; });
    std::vector<Sprite> sprites;
    for (Spark& spark : m_sparks) {
        spark.age += seconds;
        spark.velocity = QTransform().rotateRadians(spark.swerve * seconds).map(spark.velocity) *
                         std::exp(-spark.drag * seconds);
        spark.velocity.ry() += spark.gravity * m_unit * seconds;
        spark.place += spark.velocity * seconds;
        bounce(spark.place.rx(), spark.velocity.rx(), spark.room.left(), spark.room.right());
        bounce(spark.place.ry(), spark.velocity.ry(), spark.room.top(), spark.room.bottom());
        sprites.push_back({.look = spark.look,
                           .centre = onAPixel(spark.place),
                           .opacity = std::min(1.0, 2.5 * (1 - (spark.age / spark.life)))});
    }
    show(std::move(sprites));
    emit aliveChanged();
}

// `along` runs from 0 to 1 over those that are launched together.
Sparks::Spark Sparks::sparkFor(Pattern pattern, qreal along, qreal radius) {
    const QPointF out(std::cos(fullTurn * along), std::sin(fullTurn * along));
    const QPointF round(-out.y(), out.x());
    const qreal luck = m_random.uniform(0.55, 1);
    Spark spark;
    switch (pattern) {
    case Pattern::Orbit:
        spark.place = radius * out;
        spark.swerve = 3;
        spark.velocity = spark.swerve * radius * round;
        break;
    case Pattern::Explosion:
        spark.velocity = 3.6 * radius * luck * out;
        spark.gravity = 45;
        spark.drag = 3;
        break;
    case Pattern::Wave:
        spark.place = {radius * ((2 * along) - 1), 0};
        spark.velocity = {0, -m_unit * (26 + (12 * std::sin(2 * fullTurn * along)))};
        spark.gravity = 55;
        spark.drag = 1;
        break;
    case Pattern::Glow:
        spark.place = 0.6 * radius * luck * out;
        spark.velocity = 1.5 * radius * out;
        spark.drag = 3;
        spark.life = sparkleLife;
        break;
    case Pattern::Spiral:
        spark.place = radius * along * out;
        spark.velocity = radius * (1 + (3 * along)) * (out + round);
        spark.swerve = 4;
        spark.drag = 1;
        spark.life = sparkleLife;
        break;
    }
    return spark;
}

} // namespace numberyard::algebra
