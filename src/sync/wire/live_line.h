#pragma once

#include "sync/wire/messages.h"

#include <QObject>

namespace numberyard::sync {

// What a live lesson is spoken over. It is the same whether this app is the hub or one of its devices.
class LiveLine : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] virtual bool isUp() const = 0;
    // Every device of the hub is in this one room, and a word may be sent to all.
    [[nodiscard]] virtual bool isOneRoom() const = 0;
    // It is lost if the line is down. A word says how things stand, so the next one makes up for it.
    virtual void say(const Live& word) = 0;

signals:
    void heard(const numberyard::sync::Live& word);
    void changed();
};

} // namespace numberyard::sync
