#pragma once

#include "window/app_fixture.h"

namespace numberyard::test {

// A pupil with one switch, who knows where a thing is on the screen and sees only what is lit.
class SwitchPlayer {
public:
    explicit SwitchPlayer(AppFixture& app) : m_app(app) {}

    void hitSwitch();
    // Around what is lit; none while the screen is dark or the way back is lit.
    [[nodiscard]] QList<QRectF> rings() const;
    [[nodiscard]] bool lights(QPointF spot) const;
    // Presses the switch whenever the spot is lit, until what is there has been pressed.
    void choose(QPointF spot);
    void choose(const QString& name);

private:
    AppFixture& m_app;
};

} // namespace numberyard::test
