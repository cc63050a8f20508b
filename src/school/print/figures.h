#pragma once

#include "learning/insight.h"

#include <QRectF>

// The drawings of a parent's page.
namespace numberyard::paper {

class Page;

// The figure that explains it.
void drawFact(Page& page, QRectF box, const Question& fact);
// The share of right answers in each stretch.
void drawTrend(Page& page, QRectF box, std::span<const Stretch> trend);

} // namespace numberyard::paper
