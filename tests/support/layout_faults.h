#pragma once

#include "support/rig.h"

// Each gives a line for everything that is wrong with the screen that is showing. `room` is its safe area.
namespace numberyard::test {

QStringList keyFaults(Rig& rig, const QRectF& room, bool lowReach);
QStringList textFaults(Rig& rig, const QRectF& room);
QStringList overlapFaults(Rig& rig);
QStringList keyboardFaults(Rig& rig);
QStringList contrastFaults(Rig& rig);

// All but the last, on every screen.
QStringList faultsOnTour(Rig& rig, const QRectF& room, bool lowReach);

} // namespace numberyard::test
