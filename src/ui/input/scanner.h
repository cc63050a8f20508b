#pragma once

#include "ui/input/scan_stop.h"

#include <QPauseAnimation>
#include <QPointer>
#include <QQuickItem>

#include <optional>

class QKeyEvent;

namespace numberyard {

// One-switch scanning. A highlight steps through the groups of `screen`, and the switch goes into the
// group that is lit, or presses the key. The switch is Space, Enter or a mouse button, anywhere in
// the window; touch is left alone. Its owner draws the highlight.
class Scanner : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickItem* screen MEMBER m_screen NOTIFY screenChanged)
    Q_PROPERTY(bool active MEMBER m_active NOTIFY activeChanged)
    // While true, the highlight does not move on. For speech to finish.
    Q_PROPERTY(bool held MEMBER m_held NOTIFY heldChanged)
    Q_PROPERTY(bool awake READ isAwake NOTIFY awakeChanged)
    // Rectangles in the window's coordinates; none while nothing is lit.
    Q_PROPERTY(QVariantList outlines READ outlines NOTIFY outlinesChanged)
    // What is lit is the way out of the outlined group.
    Q_PROPERTY(bool leaving READ isLeaving NOTIFY outlinesChanged)

public:
    // In milliseconds.
    static constexpr int dwell = 1200;
    static constexpr int firstDwell = 2000;
    // After a press the switch is deaf for this long, and a new screen is dark.
    static constexpr int settleTime = 600;
    // After any other key, Space and Enter belong to the keyboard for this long.
    static constexpr quint64 typingTime = 5000;
    // After this many unanswered rounds it leaves a group or, at the top, goes to sleep.
    static constexpr int patience = 3;

    explicit Scanner(QQuickItem* parent = nullptr);

    [[nodiscard]] bool isAwake() const { return m_awake; }
    [[nodiscard]] QVariantList outlines() const { return m_outlines; }
    [[nodiscard]] bool isLeaving() const { return m_leaving; }

    // From the first group, for a new screen.
    Q_INVOKABLE void restart();

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    // The highlight has come to something, or has gone out and the name is empty.
    void reached(const QString& name);

    void screenChanged();
    void activeChanged();
    void heldChanged();
    void awakeChanged();
    void outlinesChanged();

private:
    void advance(int milliseconds);
    bool takesKey(const QKeyEvent& event);
    void press();
    // Returns false, and starts again, if other things can be pressed than before.
    bool look();
    [[nodiscard]] const ScanStop* entered() const;
    [[nodiscard]] const ScanStops& level() const;
    // Null for the way out.
    [[nodiscard]] const ScanStop* lit() const;
    void moveOn();
    void leave();
    void begin(std::size_t at = 0);
    void announce();
    void darken();
    void draw();
    void setAwake(bool awake);

    QPointer<QQuickItem> m_screen;
    bool m_active = false;
    bool m_held = false;
    bool m_awake = false;
    // It beats while the scanner is awake. It is an animation, so that a test's clock drives it.
    QPauseAnimation m_beat{200};

    ScanStops m_stops;
    // The groups that have been entered, and the place within the last.
    std::vector<std::size_t> m_path;
    std::size_t m_at = 0;
    // The group to come back to after a press, so that a second digit is near.
    std::optional<ScanStop::Id> m_home;
    bool m_dark = true;
    int m_wait = 0;
    int m_deaf = 0;
    int m_rounds = 0;

    std::optional<quint64> m_typedAt;
    bool m_clicking = false;
    QVariantList m_outlines;
    bool m_leaving = false;
};

} // namespace numberyard
