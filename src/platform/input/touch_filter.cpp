#include "platform/input/touch_filter.h"

#include <QCoreApplication>
#include <QScreen>
#include <QTouchEvent>
#include <QWindow>

#include <algorithm>

namespace numberyard {
namespace {

constexpr qint64 echoTime = 500;
constexpr qreal echoDistance = 40;
constexpr qint64 doubleTapTime = 400;
// Shares of the window's short side.
constexpr qreal doubleTapDistance = 0.08;
constexpr qreal jumpDistance = 0.25;
// Boards often misreport their own size, so a palm must be large both in millimetres and in pixels.
constexpr qreal palmMillimetres = 30;
constexpr qreal palmPixels = 60;

bool isNear(QPointF first, QPointF second, qreal distance) {
    return QLineF(first, second).length() <= distance;
}

// Takes a contact back from the item that has been following it.
void withdraw(QTouchEvent& event, const QEventPoint& point) {
    if (QObject* holder = event.exclusiveGrabber(point)) {
        QTouchEvent cancel(QEvent::TouchCancel, event.pointingDevice(), event.modifiers(), {point});
        QCoreApplication::sendEvent(holder, &cancel);
    }
}

QEvent::Type typeFor(const QList<QEventPoint>& points) {
    const auto all = [&points](QEventPoint::State state) {
        return std::ranges::all_of(points,
                                   [state](const QEventPoint& point) { return point.state() == state; });
    };
    if (all(QEventPoint::Pressed))
        return QEvent::TouchBegin;
    return all(QEventPoint::Released) ? QEvent::TouchEnd : QEvent::TouchUpdate;
}

} // namespace

TouchFilter::TouchFilter(QWindow* window, Clock now)
    : QObject(window), m_window(window), m_now(std::move(now)) {
    window->installEventFilter(this);
}

void TouchFilter::screenChanged() {
    m_screenChangingTap = m_lastTap;
}

bool TouchFilter::eventFilter(QObject* /*unused*/, QEvent* event) {
    if (m_forwarding)
        return false;
    switch (event->type()) {
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd: return filterTouch(*static_cast<QTouchEvent*>(event));
    case QEvent::TouchCancel: m_contacts.clear(); return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: return filterMouse(*static_cast<QMouseEvent*>(event));
    default: return false;
    }
}

bool TouchFilter::filterTouch(QTouchEvent& event) {
    // A touchpad's fingers are not on the picture.
    if (event.device()->type() != QInputDevice::DeviceType::TouchScreen)
        return false;
    emit touchUsed();
    m_touches.removeIf([this](const Mark& mark) { return m_now() - mark.time > echoTime; });

    QList<QEventPoint> kept;
    for (const QEventPoint& point : event.points()) {
        if (track(event, point))
            kept << point;
    }
    if (!kept.isEmpty()) {
        QTouchEvent filtered(typeFor(kept), event.pointingDevice(), event.modifiers(), kept);
        filtered.setTimestamp(event.timestamp());
        m_forwarding = true;
        QCoreApplication::sendEvent(m_window, &filtered);
        m_forwarding = false;
    }
    // Left unaccepted, it would come back as a mouse event.
    event.accept();
    return true;
}

bool TouchFilter::track(QTouchEvent& event, const QEventPoint& point) {
    const QPointF position = point.position();
    if (point.state() == QEventPoint::Pressed)
        m_contacts[point.id()] = {position, false, isDoubleTap(position)};
    Contact& contact = m_contacts[point.id()];

    // Optical frames join a lift and a landing far away into one stroke.
    const bool jumped = !contact.moved && !isNear(position, contact.position, jumpDistance * shortSide());
    if (!contact.ignored && m_enabled && (jumped || isPalm(point))) {
        contact.ignored = true;
        if (point.state() != QEventPoint::Pressed)
            withdraw(event, point);
    }
    contact.moved = contact.moved || !isNear(position, contact.position, 2);
    contact.position = position;

    const bool wanted = !contact.ignored;
    if (point.state() == QEventPoint::Pressed || point.state() == QEventPoint::Released)
        m_touches << Mark{position, m_now()};
    if (point.state() == QEventPoint::Released) {
        if (wanted)
            m_lastTap = m_touches.last();
        m_contacts.remove(point.id());
    }
    return wanted;
}

bool TouchFilter::filterMouse(const QMouseEvent& event) {
    const bool echo = m_enabled && isEcho(event);
    if (event.type() == QEvent::MouseButtonPress)
        m_droppingClick = echo || isDoubleTap(event.position());
    const bool dropping = m_droppingClick;
    if (event.type() == QEvent::MouseButtonRelease) {
        if (!dropping)
            m_lastTap = Mark{event.position(), m_now()};
        m_droppingClick = false;
    }
    if (dropping || (echo && event.type() == QEvent::MouseMove))
        return true;
    if (!echo)
        emit mouseUsed();
    return false;
}

bool TouchFilter::isPalm(const QEventPoint& point) const {
    const QSizeF size = point.ellipseDiameters();
    const QScreen* screen = m_window->screen();
    const qreal narrow = std::min(size.width(), size.height());
    const qreal wide = std::max(size.width(), size.height());
    // Some frames report the whole beam that a finger breaks.
    if (wide > 0.8 * shortSide())
        return false;
    return narrow > std::max(palmPixels, std::min(palmMillimetres * screen->physicalDotsPerInch() / 25.4,
                                                  0.15 * shortSide()));
}

bool TouchFilter::isEcho(const QMouseEvent& event) const {
    const auto here = [&event](QPointF position) { return isNear(position, event.position(), echoDistance); };
    return std::ranges::any_of(m_contacts, here, &Contact::position) ||
           std::ranges::any_of(m_touches, [&](const Mark& mark) {
               return m_now() - mark.time <= echoTime && here(mark.position);
           });
}

bool TouchFilter::isDoubleTap(QPointF position) const {
    return m_screenChangingTap && m_now() - m_screenChangingTap->time < doubleTapTime &&
           isNear(position, m_screenChangingTap->position, doubleTapDistance * shortSide());
}

qreal TouchFilter::shortSide() const {
    return std::min(m_window->width(), m_window->height());
}

} // namespace numberyard
