#include "games/soroban/paper/kyu_sheets.h"

#include "games/soroban/rules/grades.h"
#include "games/soroban/rules/practice.h"
#include "games/soroban/words/written_words.h"
#include "school/print/page.h"
#include "school/print/paper_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::soroban {
namespace {

using namespace paper;

void drawAnswer(Page& page, QRectF box, const Task& task, double size, bool solved) {
    page.panel(box, 3, colour::white, colour::ink, 0.8);
    if (solved)
        page.text(box.adjusted(2, 0, -4, 0), answerText(task.answer()),
                  {.size = size, .bold = true, .colour = colour::answer, .align = Align::End, .sum = true});
}

void drawColumn(Page& page, QRectF box, const Task& task, bool solved) {
    const double pitch = std::min(30.0, box.height() / (static_cast<double>(task.column.size()) + 1.6));
    const auto digits = static_cast<double>(decimalText({task.column.front().size}).size());
    const double size = std::min({18.0, 0.72 * pitch, 1.6 * box.width() / (digits + 3)});
    for (const Operand& row : task.column)
        page.text(takeTop(box, pitch).adjusted(0, 0, -4, 0),
                  (row.subtracts ? u"− "_s : QString()) + decimalText({row.size}),
                  {.size = size, .align = Align::End, .sum = true});
    takeTop(box, 0.2 * pitch);
    drawAnswer(page, takeTop(box, 1.3 * pitch), task, size, solved);
}

void drawProduct(Page& page, QRectF box, const Task& task, bool solved) {
    box = centredIn(box, {box.width(), std::min(box.height(), 30.0)});
    const QString question = questionText(task) + u" ="_s;
    const double size = std::min(question.size() > 14 ? 11.0 : 15.0, 0.66 * box.height());
    drawAnswer(page, takeEnd(box, 0.38 * box.width(), 5), task, size, solved);
    page.text(box, question, {.size = size, .align = Align::End, .sum = true});
}

void drawTask(Page& page, QRectF box, const Task& task, bool solved) {
    (task.kind == TaskKind::Column ? drawColumn : drawProduct)(page, box, task, solved);
}

// Some of a paper's questions, each under its own number.
Exercise partOfPaper(const std::vector<Task>& tasks, int first, int count) {
    return {[=](Page& page, QRectF cell, bool solved) {
        page.figure(cell.adjusted(10, 10, -12, -10), [&](QPainter& /*unused*/, QRectF room) {
            const bool upright = first < Grade::columns;
            const QSize grid = upright ? QSize(count, 1) : QSize(2, count / 2);
            for (int index = 0; index < count; ++index) {
                const int place = upright ? index : (2 * (index % grid.height())) + (index / grid.height());
                QRectF box = cellOf(room, grid, place, {10, 4});
                page.text(upright ? takeTop(box, 16) : takeStart(box, 16), QString::number(first + index + 1),
                          {.size = 8.5, .bold = true, .colour = colour::teal});
                drawTask(page, box, tasks.at(first + index), solved);
            }
        });
    }};
}

void drawCertificate(Page& page, QRectF cell, int kyu) {
    const QRectF frame = cell.adjusted(10, 10, -10, -10);
    page.panel(frame, 14, colour::white, colour::answer, 3);
    page.panel(frame.adjusted(6, 6, -6, -6), 9, colour::white, colour::sun, 2);
    QRectF room = frame.adjusted(40, 36, -40, -34);
    QRectF signing = takeBottom(room, 34, 24);
    for (const auto& [box, label] : {std::pair{takeStart(signing, 170), Paper::tr("Name")},
                                     {takeEnd(signing, 170), Paper::tr("Teacher")}}) {
        page.line({box.left(), box.bottom() - 14}, {box.right(), box.bottom() - 14}, colour::soft);
        page.text(box.adjusted(0, 20, 0, 0), label,
                  {.size = 8.5, .colour = colour::soft, .align = Align::Centre});
    }
    page.picture(takeBottom(room, 90, 14), u"soroban/seal"_s);
    page.text(takeTop(room, 60), Paper::tr("Well done!"),
              {.size = 44, .bold = true, .colour = colour::teal, .align = Align::Centre});
    page.text(takeBottom(room, 34), beltName(kyu),
              {.size = 22, .colour = colour::soft, .align = Align::Centre});
    page.text(takeBottom(room, 70), kyuName(kyu), {.size = 54, .bold = true, .align = Align::Centre});
    page.picture(room.adjusted(0, 12, 0, -6), u"soroban/belts/kyu-%1"_s.arg(kyu));
}

} // namespace

Sheet writtenSheet(Drill drill, Random& random) {
    const bool upright = drill == Drill::Columns;
    const std::vector<Task> tasks =
        practiceTasks({.drill = drill, .signs = Signs::Both, .digits = {upright ? 2 : 3}}, {}, random);
    QString instruction = Kyu::tr("Work each one on a soroban, and write its answer in the box.");
    if (drill == Drill::Decimals)
        instruction += u' ' + Kyu::tr("Round to three decimal places.");
    Sheet sheet{instruction,
                Kyu::tr("Show me, in the app, works any of these on the beads."),
                {tasks.front().topic()},
                upright ? 5 : 2};
    for (const Task& task : tasks)
        sheet.exercises.push_back({[task](Page& page, QRectF cell, bool solved) {
            page.figure(cell.adjusted(10, 22, -12, -10),
                        [&](QPainter& /*unused*/, QRectF box) { drawTask(page, box, task, solved); });
        }});
    return sheet;
}

Sheet kyuSheet(int kyu, Random& random) {
    const Grade& grade = gradeOf(kyu);
    const std::vector<Task> tasks = paperOf(kyu, random);
    const QString marks = Kyu::tr("A column earns 10 marks, and any other question 5. Pass with %1 of %2.")
                              .arg(grade.pass)
                              .arg(grade.fullMarks());
    const int minutes = grade.minutes;
    QString instruction = Kyu::tr("You have %n minute(s).", nullptr, minutes) + u' ' + marks;
    if (hasDecimals(kyu))
        instruction += u' ' + Kyu::tr("Round to three decimal places.");
    const int half = (grade.products + grade.quotients) / 2;
    return {.instruction = instruction,
            .keyNote = marks,
            .topics = {TopicId::KyuPapers},
            .columns = 1,
            .exercises = {partOfPaper(tasks, 0, 5), partOfPaper(tasks, 5, 5),
                          partOfPaper(tasks, Grade::columns, half),
                          partOfPaper(tasks, Grade::columns + half, half)},
            .perPage = 2,
            .numbered = false};
}

Sheet certificateSheet(int kyu) {
    return {.instruction = certificateCaveat(),
            .keyNote = {},
            .topics = {},
            .columns = 1,
            .exercises = {{[kyu](Page& page, QRectF cell, bool /*unused*/) {
                drawCertificate(page, cell, kyu);
            }}},
            .numbered = false,
            .keyed = false};
}

} // namespace numberyard::soroban
