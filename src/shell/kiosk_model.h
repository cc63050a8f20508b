#pragma once

#include "shell/pin_model.h"

class QWindow;

namespace numberyard {

// A kiosk fills the screen, and nothing but the teacher's PIN closes it. It locks once there is a PIN.
class KioskModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(bool locked READ isLocked NOTIFY lockedChanged)

public:
    KioskModel(PinModel& pin, const Policy& policy);

    [[nodiscard]] bool isOn() const { return m_on; }
    [[nodiscard]] bool isLocked() const { return m_on && m_pin.guards(); }
    // Untouched for this long, it returns home. 0 for never.
    [[nodiscard]] int idleMinutes() const { return m_idleMinutes; }

    void guard(QWindow& window);
    // For a teacher who has given the PIN.
    Q_INVOKABLE void leave();

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void lockedChanged();
    void used();
    void left();

private:
    PinModel& m_pin;
    bool m_on;
    int m_idleMinutes;
    QWindow* m_window = nullptr;
};

} // namespace numberyard
