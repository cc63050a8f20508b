#pragma once

#include "learning/question.h"

#include <QImage>

// Contact sheets of the picture kit, for a person to look at.
namespace numberyard::test {

// The room that each picture has on a screen, and how much the sheet shrinks it.
struct SheetBoxes {
    QSizeF sum;
    QSizeF illustrated;
    QSizeF strategy;
    QSizeF bench;
    double pen = 4;
    double scale = 0.36;
    // The models show just what to build.
    bool outlined = true;

    // "wide", "portrait" or "lane".
    static std::optional<SheetBoxes> named(const QString& name);
};

// A row for each: the question, its correction, and its model before and after it is built.
QImage sheetOf(std::span<const Question> questions, const SheetBoxes& boxes);
QImage sheetOfTools(const SheetBoxes& boxes);

} // namespace numberyard::test
