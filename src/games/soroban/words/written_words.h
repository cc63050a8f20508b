#pragma once

#include "games/soroban/rules/task.h"

#include <QCoreApplication>

// What the tutor says about a column, a product or a quotient, in the app and on the command line.
namespace numberyard::soroban {

// The language's own.
QString decimalMark();
QString decimalText(Decimal number);
// From Task::answer(), or from as much of one as has been typed.
QString answerText(std::string_view typed);
// "37 × 6", or any other task's numbers on one line.
QString questionText(const Task& task);
// "37 × 6 = 222", or with "≈" if it is rounded.
QString solvedText(const Task& task);
// "30 × 6"
QString factText(const Stage& stage);

// As in method_words.h, for a task of any kind.
QString reasonFor(const Task& task, const Move& move, int step);
QString instructionFor(const Task& task, const Move& move, int step, Value from, Value to);
// How the answer is read from the beads of a written task.
QString readingOf(const Task& task);

struct Kyu {
    Q_DECLARE_TR_FUNCTIONS(Kyu)
};

QString kyuName(int kyu);
QString beltName(int kyu);
// On the screen and on paper.
QString certificateCaveat();

} // namespace numberyard::soroban
