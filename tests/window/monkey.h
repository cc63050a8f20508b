#pragma once

#include "window/app_fixture.h"
#include "window/teacher_player.h"

namespace numberyard::test {

// A classroom at its worst: ten fingers, a keyboard, and a window that will not keep still.
class Monkey {
public:
    Monkey(AppFixture& app, std::uint64_t seed);

    // One thing at random. Throws if the screen has nothing left to press.
    void act();
    // As a teacher would, with Escape and the home key. Throws if that does not get there.
    void goHome();

    // Each game's stages, the teacher's area and the dialogs, as far as it has seen them.
    [[nodiscard]] const QSet<QString>& visited() const { return m_visited; }

private:
    void useAFinger(QPointF position);
    void useTheKeyboard();
    void disturb();
    void liftAll();
    void look();
    // Returns whether there was a dialog that chance must not be left to answer.
    bool mindTheDialogs();
    QPointF anywhere();
    QPointF onAKey();

    HomeFolder m_home;
    Random m_random;
    AppFixture& m_app;
    QSet<int> m_down;
    QSet<QString> m_visited;
};

} // namespace numberyard::test
