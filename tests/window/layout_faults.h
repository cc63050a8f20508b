#pragma once

#include "window/app_fixture.h"

// Each gives a line for everything that is wrong with the screen that is showing. `room` is its safe area.
namespace numberyard::test {

QStringList keyFaults(AppFixture& app, const QRectF& room, bool lowReach);
QStringList textFaults(AppFixture& app, const QRectF& room);
QStringList overlapFaults(AppFixture& app);
QStringList keyboardFaults(AppFixture& app);
QStringList contrastFaults(AppFixture& app);

// All but the last, on every screen.
QStringList layoutFaults(AppFixture& app, const QRectF& room, bool lowReach);

} // namespace numberyard::test
