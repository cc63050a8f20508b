#pragma once

#include <QQuickWindow>

namespace numberyard::web {

// Lets a test see where things are, so that it can touch the very program that is shipped. It changes
// nothing.
void answerProbes(QQuickWindow& window);

} // namespace numberyard::web
