#include "games/algebra/model/worm_layer.h"

#include "games/algebra/model/glyphs.h"

using namespace Qt::StringLiterals;

namespace numberyard::algebra {

WormLayer::WormLayer(QQuickItem* parent) : SpriteLayer(parent) {
    connect(this, &WormLayer::changed, this, &WormLayer::redraw);
}

void WormLayer::setWorms(WormsModel* worms) {
    m_worms = worms;
    if (worms)
        connect(worms, &WormsModel::moved, this, &WormLayer::redraw);
    emit changed();
}

void WormLayer::redraw() {
    std::vector<Sprite> sprites;
    if (m_worms) {
        for (auto body = m_worms->bodies().cbegin(); body != m_worms->bodies().cend(); ++body)
            draw(body.key(), *body, sprites);
    }
    show(std::move(sprites));
}

void WormLayer::draw(int id, const WormsModel::Body& body, std::vector<Sprite>& sprites) const {
    const int age = m_worms->age() + (37 * id);
    // Twelve hues, so that each is tinted only once.
    const auto colourOf = [&](int joint) {
        return m_worms->isCelebrating() && !m_calm
                   ? QColor::fromHsv(30 * ((joint + (age / 6)) % 12), 170, 255)
                   : body.colour;
    };
    for (int joint = static_cast<int>(body.joints.size()) - 1; joint > 0; --joint) {
        const int mark = joint - WormsModel::segments;
        const QPointF along = body.joints[joint - 1] - body.joints[joint];
        const QPointF wriggle = 0.3 * std::sin((0.25 * age) - (0.9 * joint)) * QPointF(-along.y(), along.x());
        if (mark > 0)
            sprites.push_back({.look = lookOf(u"algebra/effects/glow"_s, 2 * m_unit, body.colour),
                               .centre = body.joints[joint] * m_unit,
                               .opacity = 0.6 - (0.1 * mark)});
        else
            sprites.push_back(
                {lookOf(u"algebra/worm/segment"_s, (3.2 - (0.14 * joint)) * m_unit, colourOf(joint)),
                 (body.joints[joint] + wriggle) * m_unit});
    }

    const QPointF head = body.joints.constFirst() * m_unit;
    // A teacher's own letter has no drawing, nor have digits of other scripts.
    const QString loot = Glyphs::artOf(body.loot);
    if (!body.loot.isEmpty())
        sprites.push_back({.look = lookOf(loot.isEmpty() ? QStringLiteral("algebra/effects/sparkle") : loot,
                                          7 * m_unit, QColor(0xffb347)),
                           .centre = head + (2.6 * m_unit * body.heading),
                           .degrees = 12 * std::sin(0.3 * age)});
    QString face = age % 160 < 8 ? u"blink"_s : u"open"_s;
    if ((body.chewing || age % 300 > 250) && age % 16 < 8)
        face = u"chew"_s;
    const qreal degrees = -QLineF({}, body.heading).angle();
    for (const Sprite::Look& part : {lookOf(u"algebra/worm/head"_s, 4.8 * m_unit, colourOf(0)),
                                     lookOf(u"algebra/worm/face-"_s + face, 4.8 * m_unit)})
        sprites.push_back(
            {.look = part, .centre = head, .degrees = degrees, .flipped = body.heading.x() < 0});
}

} // namespace numberyard::algebra
