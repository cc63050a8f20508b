#pragma once

#include "gamekit/card.h"
#include "school/policy/policy.h"
#include "sync/device/joining.h"

namespace numberyard::room {

// Joining a room by its pictures.
class JoinModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The room makes it.")
    // One for each room that answers. Its picture is the names of four, with spaces between.
    Q_PROPERTY(QList<numberyard::Card> offers READ offers NOTIFY changed)
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    // The pictures have been agreed to.
    Q_PROPERTY(bool waiting READ isWaiting NOTIFY changed)
    Q_PROPERTY(bool takesAddress MEMBER m_takesAddress CONSTANT)

public:
    JoinModel(const sync::KeyPair& keys, const sync::Hello& hello, const Policy& policy);

    sync::Joining& joining() { return m_joining; }
    [[nodiscard]] QList<Card> offers() const;
    [[nodiscard]] QString advice() const;
    [[nodiscard]] bool isWaiting() const { return m_joining.isWaiting(); }

    Q_INVOKABLE void choose(const QString& hub) { m_joining.choose(hub); }
    // Returns why it will not do, or nothing.
    Q_INVOKABLE QString tryAddress(const QString& text);

signals:
    void changed();

private:
    bool m_takesAddress;
    bool m_keptToLoopback;
    sync::Joining m_joining;
};

} // namespace numberyard::room
