#pragma once

#include "core/random.h"
#include "core/steps.h"
#include "school/choice.h"
#include "school/print/size.h"
#include "school/school.h"

#include <QRectF>

#include <functional>

namespace numberyard::paper {

class Page;

struct Order {
    // With no pupils, there is one sheet with a line for a name.
    ClassRecords records;
    Size size = Size::A4;
    // One of the worksheet's levels. Anything else gives the first.
    QString level;
    std::uint64_t seed = 0;
};

struct Exercise {
    // Into its cell, whose first corner holds its number.
    std::function<void(Page&, QRectF cell, bool solved)> draw;
    // For the key of a personal worksheet.
    QString answer = {};
};

// One page of work.
struct Sheet {
    QString instruction;
    // Takes the instruction's place on the key.
    QString keyNote;
    std::vector<TopicId> topics;
    int columns = 2;
    std::vector<Exercise> exercises = {};
    // A strip under the instruction, if the symbols need explaining.
    std::function<void(Page&, QRectF)> legend = {};
    // In place of the worksheet's name.
    QString title = {};
};

struct Worksheet {
    QString id;
    // Called when needed, so that they follow the language.
    std::function<QString()> name;
    // An Art name.
    QString picture;
    // The first is the default.
    std::function<QList<Choice>()> levels;
    // Whether each pupil gets exercises of their own, and the key lists them. If not, it is the sheet solved.
    bool personal = false;
    std::function<Sheet(const QString& level, const Learner&, Random&)> compose;
};

// A sheet for each pupil, and then the answer key, a page to a step. Any one thread may do it all, given a
// QGuiApplication.
Steps<QByteArray> pdfOf(const Worksheet& worksheet, const Order& order);

} // namespace numberyard::paper
