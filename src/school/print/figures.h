#pragma once

#include "learning/insight.h"

#include <QRectF>

// The drawings of a parent's page.
namespace numberyard::paper {

class Page;

// Counters for a small sum, a bar for a large one, and an array for a product or a division.
void drawFact(Page& page, QRectF box, const Question& fact);
// The share of right answers in each stretch.
void drawTrend(Page& page, QRectF box, std::span<const Stretch> trend);

} // namespace numberyard::paper
