#pragma once

#include "learning/question.h"

#include <QRectF>

#include <span>

// One question of the registry, in its cell of a worksheet.
namespace numberyard::paper {

class Page;

struct CellStyle {
    // How many digits each box has room for. All on a sheet are alike, so that none gives its answer away.
    int digits = 2;
    // There are squares to work in, under the sum.
    bool squared = false;
};

int digitsFor(std::span<const Question> questions);
// Whether its sum would be too small to read in half the page's width.
bool needsWholeWidth(const Question& question, const CellStyle& style);
void drawQuestionCell(Page& page, QRectF cell, const Question& question, const CellStyle& style, bool solved);

} // namespace numberyard::paper
