#include "ui/loading/pacer.h"

namespace numberyard {
namespace {

constexpr int turnMs = 25;

bool isPress(const QEvent& event) {
    return event.type() == QEvent::KeyPress ||
           (event.isPointerEvent() && dynamic_cast<const QPointerEvent&>(event).isBeginEvent());
}

} // namespace

Pacer::Pacer(QQuickWindow& window) : QObject(qmlEngine(&window)), m_window(&window) {
    qmlEngine(&window)->setIncubationController(this);
    window.installEventFilter(this);
    m_turn.setInterval(1);
    connect(&m_turn, &QTimer::timeout, this, [this] { incubateFor(turnMs); });
}

Pacer* Pacer::of(const QObject& object) {
    const QQmlEngine* owner = qmlEngine(&object);
    return owner ? dynamic_cast<Pacer*>(owner->incubationController()) : nullptr;
}

void Pacer::finish() {
    while (isBusy())
        incubateFor(turnMs);
}

void Pacer::incubatingObjectCountChanged(int count) {
    if (count > 0) {
        if (!m_turn.isActive())
            m_turn.start();
        return;
    }
    m_turn.stop();
    if (m_window)
        m_window->update();
}

bool Pacer::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A press must neither be lost nor land on half a screen.
    if (isBusy() && isPress(*event))
        finish();
    return isBusy() && event->type() == QEvent::UpdateRequest;
}

} // namespace numberyard
