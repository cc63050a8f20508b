#include "window/hands.h"

#include <QScreen>
#include <QTest>

#include <qpa/qwindowsysteminterface.h>

namespace numberyard::test {
namespace {

using System = QWindowSystemInterface;

const QPointingDevice* touchScreen() {
    static const QPointingDevice* device =
        QTest::createTouchDevice(QInputDevice::DeviceType::TouchScreen,
                                 QInputDevice::Capability::Position | QInputDevice::Capability::Area);
    return device;
}

} // namespace

void Hands::land(int finger, QPointF position, QSizeF size) {
    m_contacts[finger] = {position, size};
    report(finger, QEventPoint::Pressed);
}

void Hands::slide(int finger, QPointF position) {
    m_contacts[finger].position = position;
    report(finger, QEventPoint::Updated);
}

void Hands::spread(int finger, QSizeF size) {
    m_contacts[finger].size = size;
    report(finger, QEventPoint::Updated);
}

void Hands::lift(int finger) {
    report(finger, QEventPoint::Released);
    m_contacts.remove(finger);
}

void Hands::cancel() {
    m_contacts.clear();
    System::handleTouchCancelEvent<System::SynchronousDelivery>(m_window, time(), touchScreen());
}

void Hands::report(int finger, QEventPoint::State state) {
    const qreal ratio = m_window->devicePixelRatio();
    QList<System::TouchPoint> points;
    for (auto contact = m_contacts.cbegin(); contact != m_contacts.cend(); ++contact) {
        System::TouchPoint& point = points.emplace_back();
        point.id = contact.key();
        point.state = contact.key() == finger ? state : QEventPoint::Stationary;
        point.pressure = point.state == QEventPoint::Released ? 0 : 1;
        point.area.setSize(contact->size * ratio);
        point.area.moveCenter(m_window->mapToGlobal(contact->position) * ratio);
    }
    System::handleTouchEvent<System::SynchronousDelivery>(m_window, time(), touchScreen(), points);
}

void Hands::moveMouse(QPointF position) {
    reportMouse(QEvent::MouseMove, position);
}

void Hands::pressMouse(QPointF position) {
    moveMouse(position);
    m_buttons = Qt::LeftButton;
    reportMouse(QEvent::MouseButtonPress, position);
}

void Hands::releaseMouse(QPointF position) {
    m_buttons = Qt::NoButton;
    reportMouse(QEvent::MouseButtonRelease, position);
}

void Hands::reportMouse(QEvent::Type type, QPointF position) {
    const qreal ratio = m_window->devicePixelRatio();
    System::handleMouseEvent<System::SynchronousDelivery>(
        m_window, time(), position * ratio, m_window->mapToGlobal(position) * ratio, m_buttons,
        type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, type);
}

void Hands::key(int key, const QString& text, bool repeated) {
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        System::handleKeyEvent<System::SynchronousDelivery>(m_window, time(), type, key, Qt::NoModifier, text,
                                                            repeated);
}

void Hands::moveKey(bool down, int key, const QString& text) {
    System::handleKeyEvent<System::SynchronousDelivery>(
        m_window, time(), down ? QEvent::KeyPress : QEvent::KeyRelease, key, Qt::NoModifier, text);
}

void Hands::type(const QString& text) {
    for (const QChar character : text)
        key(character.toUpper().unicode(), character);
}

} // namespace numberyard::test
