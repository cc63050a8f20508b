#pragma once

#include <QObject>

// For a program with thousands of sockets.
namespace numberyard::server {

// It raises the limit on open files as far as it may, and returns how many connections that leaves room for.
int makeRoomForSockets();

// Qt asks the system about every socket at each turn of its event loop, so a turn for each message would take
// all of a core. This spaces the turns by how many sockets there are, and each then handles all that has
// gathered.
void paceEventLoop(QObject* owner, const std::function<int()>& sockets);

} // namespace numberyard::server
