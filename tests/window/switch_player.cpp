#include "window/switch_player.h"

#include <algorithm>

namespace numberyard::test {
namespace {

// How long the pupil takes to see the highlight and react.
constexpr Millis glance = 1000;

} // namespace

void SwitchPlayer::hitSwitch() {
    if (m_app.input() == Input::Mouse) {
        m_app.hands().pressMouse({3, 3});
        m_app.hands().releaseMouse({3, 3});
    } else {
        m_app.hands().key(Qt::Key_Space, " ");
    }
}

QList<QRectF> SwitchPlayer::rings() const {
    QList<QRectF> rings;
    for (const QQuickItem* ring : findAll(m_app.item("assistance"), "scanRing"))
        rings << boundsOf(ring);
    return rings;
}

bool SwitchPlayer::lights(QPointF spot) const {
    return std::ranges::any_of(rings(), [spot](const QRectF& ring) { return ring.contains(spot); });
}

void SwitchPlayer::choose(QPointF spot) {
    for (int glances = 0; glances < 60; ++glances) {
        if (lights(spot)) {
            hitSwitch();
            // The highlight goes out when a key is pressed, and narrows when a group is.
            if (rings().isEmpty()) {
                m_app.advance(glance);
                return;
            }
        } else if (rings().isEmpty()) {
            // It takes the way back, or wakes the scanner.
            hitSwitch();
        }
        m_app.advance(glance);
    }
    throw std::runtime_error(
        QStringLiteral("the switch cannot reach %1, %2").arg(spot.x()).arg(spot.y()).toStdString());
}

void SwitchPlayer::choose(const QString& name) {
    choose(m_app.centre(name));
}

} // namespace numberyard::test
