#pragma once

#include "bench/timed_application.h"

#include <QSize>
#include <QTextStream>

namespace numberyard::test {

// Plays each busy scene, or the only one named, in real time.
bool framesAreInBudget(QTextStream& out, TimedApplication& app, QSize size, const QString& only);
// The same scenes, on OpenGL.
bool uploadsAreInBudget(QTextStream& out, QSize size, const QString& only);

} // namespace numberyard::test
