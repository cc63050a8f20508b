#pragma once

#include "sync/wire/cipher.h"
#include "sync/wire/messages.h"

#include <QTimer>

class QWebSocket;

namespace numberyard::sync {

// Messages over one WebSocket, encrypted. It ends when the other side breaks a limit or falls silent, and
// then deletes itself.
class Link : public QObject {
    Q_OBJECT

public:
    static Link* call(const Address& address, Cipher cipher, QObject* parent);
    // It takes the socket, which has just been accepted, and any `first` frame that has come from it
    // meanwhile.
    static Link* answer(QWebSocket* socket, Cipher cipher, QObject* parent, const QByteArray& first = {});
    // For a server that cannot reach a school's key, and so can say nothing else. It deletes the socket.
    static void tellToWait(QWebSocket* socket);
    ~Link() override;

    [[nodiscard]] const Cipher& cipher() const { return m_cipher; }
    // Whether anything has come from the other end at all.
    [[nodiscard]] bool hasReached() const { return m_reached; }
    [[nodiscard]] bool hasEnded() const { return m_ended; }
    [[nodiscard]] bool wasToldToWait() const;
    // A browser says so itself, and no page can stop it.
    [[nodiscard]] bool isFromAPage() const;
    // This end is sending nearly as fast as a hub allows.
    bool isHasty() { return m_sending.left() < limits::messagesInABurst / 2.0; }

    // Lifts the limit on the size of a stranger's messages.
    void trust();
    void send(const Message& message) { sendEncoded(encoded(message)); }
    void sendEncoded(const QByteArray& message);
    // After what has been sent.
    void close();
    // At once, for a peer that has broken the protocol.
    void cut();

signals:
    void secured();
    void received(const numberyard::sync::Message& message);
    void ended();

private:
    Link(QWebSocket* socket, Cipher cipher, QObject* parent);

    void hear(const QByteArray& frame);
    void shake(const QByteArray& frame);
    void beat();
    void end();

    QWebSocket* m_socket;
    Cipher m_cipher;
    QTimer m_beat;
    int m_silentBeats = 0;
    int m_beats = 0;
    qint64 m_backlog = 0;
    // A hub counts what it hears. A device trusts its hub.
    std::optional<Allowance> m_hearing;
    Allowance m_sending{limits::messagesASecond, limits::messagesInABurst};
    bool m_reached = false;
    bool m_spoken = false;
    bool m_sentSinceBeat = false;
    bool m_ended = false;
};

} // namespace numberyard::sync
