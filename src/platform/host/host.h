#pragma once

#include <QObject>

#include <functional>

// What each system does in its own way, and Qt does not offer. The build takes one file of this folder.
namespace numberyard::host {

// Whether the user has asked the system for less animation.
bool wantsReducedMotion();
// Whether a real GPU would do the drawing. Asked before the application object is made.
bool hasGpu();
// The text of a policy that device management has sent, if any. Also asked before that object is made.
QByteArray managedPolicy();
// The id of the output that the system sends sound to, where Qt only takes the first of its list.
QByteArray routedOutput();

// Has freed memory go back to the system, where it would otherwise be held on to.
void spareMemory();
// Lets a program with a window print to the terminal that started it.
void attachTerminal();
void keepDisplayAwake(bool awake);
// To save power, a system may drop the broadcasts by which devices ask for a room.
void hearBroadcasts(bool wanted);
// Keeps the user in this app, as far as the system lets an app ask for that.
void confine(bool confined);
// Whether the quit that is being asked for is part of a logout or a shutdown.
bool isEndingSession();
// The system's Back, with nothing left to go back from.
void stepAside();
// A browser answers later, once its user has agreed. Nothing is called if `asker` has gone by then.
void readClipboard(QObject* asker, const std::function<void(const QString&)>& done);

} // namespace numberyard::host
