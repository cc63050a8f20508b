#pragma once

#include "core/steps.h"
#include "ui/art/picture.h"

namespace numberyard {

QString keyOf(const Drawing& drawing);
// Blank if its SVG cannot be read.
Picture render(const Drawing& drawing);
// The same, a few shapes at a time.
Steps<Picture> rendering(const Drawing& drawing);

} // namespace numberyard
