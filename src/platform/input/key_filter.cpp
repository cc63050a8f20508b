#include "platform/input/key_filter.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QWindow>

#include <utility>

namespace numberyard {
namespace {

// No system repeats a key sooner, and a scanner or a script that types one twice lets go sooner.
constexpr quint64 shortestHold = 100;

} // namespace

// The application's filters come before any of the window's own.
KeyFilter::KeyFilter(QWindow* window) : QObject(window) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool KeyFilter::eventFilter(QObject* watched, QEvent* event) {
    if (watched != parent() || (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease))
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.isAutoRepeat())
        return false;
    if (key.type() == QEvent::KeyRelease) {
        m_releasedAt = key.key() == m_key ? std::optional(key.timestamp()) : m_releasedAt;
        return false;
    }
    const std::optional<quint64> released = std::exchange(m_releasedAt, std::nullopt);
    if (key.key() != m_key || !released || key.timestamp() - *released > 1 ||
        *released - m_pressedAt < shortestHold) {
        m_key = key.key();
        m_pressedAt = key.timestamp();
        return false;
    }
    QKeyEvent repeat(QEvent::KeyPress, key.key(), key.modifiers(), key.text(), true);
    repeat.setTimestamp(key.timestamp());
    QCoreApplication::sendEvent(watched, &repeat);
    return true;
}

} // namespace numberyard
