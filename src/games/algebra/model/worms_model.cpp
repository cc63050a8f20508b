#include "games/algebra/model/worms_model.h"

#include "games/algebra/words/play_words.h"

#include <QLineF>

namespace numberyard::algebra {
namespace {

// Between segments, 13 pixels at 1080p; and between the marks of the trail.
constexpr double link = 1.2;
constexpr double stride = 1.5;
constexpr std::array<QRgb, 6> earths{0xe59a7a, 0xc9a15a, 0xd9807f, 0xa9a55e, 0xd98a48, 0xb98f78};

void follow(QList<QPointF>& joints, QPointF head) {
    joints.first() = head;
    for (qsizetype index = 1; index < joints.size(); ++index) {
        QLineF tie(joints[index - 1], joints[index]);
        tie.setLength(std::min(tie.length(), index > WormsModel::segments ? stride : link));
        joints[index] = tie.p2();
    }
}

} // namespace

void WormsModel::setPen(QSizeF size) {
    m_round.conditions.pen.size = {size.width(), size.height()};
    // The rules bring a stray back at their next step, but a paused game takes none.
    m_bodies.removeIf([pen = QRectF({}, size)](const auto& body) {
        return !pen.isEmpty() && !pen.contains(body.value().joints.constFirst());
    });
    emit moved();
}

void WormsModel::placeCharacter(int index, QPointF place) {
    std::vector<Spot>& characters = m_round.conditions.pen.characters;
    characters.resize(std::max(characters.size(), static_cast<std::size_t>(index) + 1));
    characters.at(static_cast<std::size_t>(index)) = {place.x(), place.y()};
}

void WormsModel::poke(QPointF place, double reach) {
    int nearest = 0;
    for (auto body = m_bodies.cbegin(); body != m_bodies.cend(); ++body) {
        for (const QPointF joint : body->joints.first(segments + 1)) {
            if (const double distance = QLineF(place, joint).length(); distance <= reach) {
                reach = distance;
                nearest = body.key();
            }
        }
    }
    if (nearest != 0)
        emit acted({.kind = Action::Kind::Burst, .id = nearest});
}

void WormsModel::refresh() {
    ++m_age;
    QMap<int, Body> bodies;
    for (const Worm& worm : m_round.state().worms.all()) {
        const QPointF head(worm.head.x, worm.head.y);
        Body& body = bodies[worm.id] =
            m_bodies.value(worm.id, {.joints = QList<QPointF>(1 + segments + trailMarks, head),
                                     .heading = {},
                                     .colour = earths.at(static_cast<std::size_t>(worm.id) % earths.size()),
                                     .loot = {}});
        follow(body.joints, head);
        body.heading = {worm.heading.x, worm.heading.y};
        body.chewing = worm.doing != Worm::Doing::Wandering;
        body.loot = worm.doing == Worm::Doing::Dragging
                        ? printed(m_round.wanted().text, letterOf(m_round)).mid(worm.prey, 1)
                        : QString();
    }
    m_bodies = bodies;
    emit moved();
}

void WormsModel::announce(const Event& event) {
    if (event.kind == Event::Kind::Burst && m_bodies.contains(event.row))
        emit burst(m_bodies[event.row].joints.at(2), m_bodies[event.row].colour);
}

} // namespace numberyard::algebra
