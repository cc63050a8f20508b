#pragma once

#include "learning/insight.h"
#include "school/words/curriculum.h"

#include <QRectF>

namespace numberyard::paper {

class Page;

// A row for each of the railway's lines, with its stations and the one where the pupil last answered.
void drawRailway(Page& page, QRectF box, const Learner& learner, Curriculum curriculum);

// What it needs. It can do with a little less or more.
double railwayHeight(const Learner& learner);

} // namespace numberyard::paper
