#pragma once

#include "kit/drawing/figures.h"
#include "learning/correction.h"

namespace numberyard::kit {

// The question's figure and its sum, side by side or one over the other, whichever leaves them larger. The
// prompt is the caller's to write. With `withLine`, the line that an answer is placed on is drawn too.
void drawQuestion(Scene& scene, const Question& question, QRectF box, const Setting& setting,
                  bool withLine = false);
// The figure, over or beside the steps. `given` is the answer that is being corrected, as it was written.
void drawStrategy(Scene& scene, const Correction& correction, QRectF box, double size,
                  std::string_view given = {});

} // namespace numberyard::kit
