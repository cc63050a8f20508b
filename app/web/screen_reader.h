#pragma once

#include <QQuickWindow>

namespace numberyard::web {

// Keeps the page told of the window's keys and words, which it lists for a screen reader. Qt's own list has
// to be switched on by a button, and misses what is made after that.
void describeToScreenReaders(QQuickWindow& window);

} // namespace numberyard::web
