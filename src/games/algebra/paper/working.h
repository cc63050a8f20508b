#pragma once

#include "school/print/page.h"

namespace numberyard::algebra {

struct PaperLine {
    QString text;
    // The move that made it.
    QString move = {};
    // It is part of the question, and so is on the pupil's sheet too.
    bool given = false;
};

// What is asked, if it needs words; then the lines, with their equals signs in a column; and rules up to
// `rows`.
void drawWorking(paper::Page& page, QRectF cell, const QString& prompt, const QList<PaperLine>& lines,
                 int rows, bool solved);

} // namespace numberyard::algebra
