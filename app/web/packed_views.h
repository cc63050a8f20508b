#pragma once

#include <QUrl>

// The games' compiled QML, which is kept out of the program so that home comes sooner.
namespace numberyard::web {

// Before any engine is made.
void readViewsFromPacks();
// Whether loading that file would have to wait for the network.
bool isStillToCome(const QUrl& view);

} // namespace numberyard::web
