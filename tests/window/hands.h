#pragma once

#include <QEventPoint>
#include <QMap>
#include <QWindow>

#include <functional>

namespace numberyard::test {

// Input that enters where the platform's own does, so that it passes through all that real input does.
class Hands {
public:
    Hands(QWindow* window, std::function<qint64()> now) : m_window(window), m_now(std::move(now)) {}

    void land(int finger, QPointF position, QSizeF size = {0, 0});
    void slide(int finger, QPointF position);
    void spread(int finger, QSizeF size);
    void lift(int finger);
    // The system takes all contacts away.
    void cancel();

    void moveMouse(QPointF position);
    void pressMouse(QPointF position);
    void releaseMouse(QPointF position);

    void key(int key, const QString& text = {}, bool repeated = false);
    // Half of one, with no mark that it is a repeat.
    void moveKey(bool down, int key, const QString& text);
    void type(const QString& text);

private:
    struct Contact {
        QPointF position;
        QSizeF size;
    };

    void report(int finger, QEventPoint::State state);
    void reportMouse(QEvent::Type type, QPointF position);
    [[nodiscard]] ulong time() const { return static_cast<ulong>(m_now()); }

    QWindow* m_window;
    std::function<qint64()> m_now;
    QMap<int, Contact> m_contacts;
    Qt::MouseButtons m_buttons;
};

} // namespace numberyard::test
