#pragma once

#include <QtGlobal>

// Counts what Qt sends to OpenGL's textures, whoever asked for it: art, text and all. It stands between Qt
// and GLX, so it counts nothing on other systems.
namespace numberyard::test {

struct Uploads {
    qint64 bytes = 0;
    // Of pixels that had been sent before.
    qint64 repeated = 0;
    int longestSide = 0;
};

// Since the last call.
Uploads takeUploads();
// For a new window, which has no textures.
void forgetUploads();

} // namespace numberyard::test
