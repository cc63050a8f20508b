#pragma once

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTest>

namespace numberyard::test {

// A white window that holds just these items.
class ArtWindow {
public:
    ArtWindow(QSize size, const QByteArray& items) {
        m_engine.addImportPath("qrc:/qt/qml");
        QQmlComponent component(&m_engine);
        component.setData(
            "import QtQuick\nimport Numberyard.Art\nimport Numberyard.Loading\nWindow { color: 'white'\n" +
                items + "}",
            {});
        m_window.reset(qobject_cast<QQuickWindow*>(component.create()));
        if (!m_window)
            throw std::runtime_error(component.errorString().toStdString());
        m_window->resize(size);
        m_window->show();
        if (!QTest::qWaitForWindowExposed(m_window.get()))
            throw std::runtime_error("the window did not open");
        draw();
    }

    [[nodiscard]] QQuickWindow& window() const { return *m_window; }
    [[nodiscard]] QQuickItem& item(const QString& name) const {
        return *m_window->findChild<QQuickItem*>(name);
    }

    void draw() const {
        QEvent request(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(m_window.get(), &request);
    }

    // Drawn afresh, in the device's pixels.
    [[nodiscard]] QImage picture() const {
        return m_window->grabWindow().convertToFormat(QImage::Format_RGB32).copy();
    }

private:
    QQmlEngine m_engine;
    std::unique_ptr<QQuickWindow> m_window;
};

// In any channel of any pixel.
inline int greatestDifference(const QImage& one, const QImage& other) {
    int most = one.size() == other.size() ? 0 : 255;
    for (int y = 0; most < 255 && y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue})
                most = std::max(most, std::abs(channel(one.pixel(x, y)) - channel(other.pixel(x, y))));
        }
    }
    return most;
}

// Between some Plates and the same Rectangles, seen from a little way off, since each smooths its edges in
// its own way.
inline int differenceOfPlates() {
    const auto picture = [](const QByteArray& type, const QByteArray& edge) {
        QByteArray items = "Rectangle { x: 40; width: 30; height: 200; color: 'blue' }";
        for (const char* own : {"x: 10; y: 10; width: 90; height: 60; radius: 18; color: 'red'",
                                "x: 10; y: 90; width: 40; height: 40; radius: 99; color: '#8000ff00'",
                                "x: 120; y: 50; width: 60; height: 40; radius: 9; rotation: 30",
                                "x: 60; y: 150; width: 90; height: 30; radius: 6; opacity: 0.5"})
            items += type + " { " + own + "; " + edge + " }";
        return ArtWindow({200, 200}, items)
            .picture()
            .scaled(50, 50, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    return greatestDifference(picture("Plate", "edgeColor: 'black'; edgeWidth: 4"),
                              picture("Rectangle", "border.color: 'black'; border.width: 4"));
}

} // namespace numberyard::test
