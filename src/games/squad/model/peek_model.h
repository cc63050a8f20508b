#pragma once

#include "gamekit/ticker.h"
#include "games/squad/rules/view.h"

#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::squad {

// Two players share one screen, and each may look at their own squad for a moment. Sides go by their names.
class PeekModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)

public:
    // With one switch, a look that is held open lasts until a second press.
    PeekModel(Ticker& ticker, bool oneSwitch);

    [[nodiscard]] bool isReady() const { return m_turn && !m_grace.isSet(); }
    // Whose squad is showing.
    [[nodiscard]] std::optional<Side> side() const { return m_held ? m_held : m_latched; }

    Q_INVOKABLE void hold(const QString& side, bool down);
    // Opens or ends a look for a key of the keyboard or a switch, which cannot be held.
    Q_INVOKABLE void latch(const QString& side);

    // The game calls these two as it shows the board, so they do not signal looked().
    // `turn` is empty while nobody may look.
    void follow(std::optional<Side> turn);
    void end();

signals:
    void changed();
    void looked();

private:
    bool m_oneSwitch;
    std::optional<Side> m_turn;
    std::optional<Side> m_held;
    std::optional<Side> m_latched;
    Alarm m_grace;
    Alarm m_latchEnd;
};

} // namespace numberyard::squad
