#pragma once

#include "games/algebra/rules/round.h"
#include "games/algebra/words/problems.h"

#include <QString>

namespace numberyard::algebra {

QString gameName();
QString gameTagline();
QString levelName(Level level);
// For a set that its teacher has not named.
QString setName(int number);

// With the long minus of print, and with a letter for X.
QString printed(std::u32string_view line, QChar letter = u'x');
// The same, from notation.
QString printed(std::string_view notation, QChar letter = u'x');
QChar letterOf(const Problem& problem);
QChar letterOf(const Task& task);
QChar letterOf(const Round& round);
// Every message speaks of X, which a pupil sees as their problem's letter.
QString lettered(QString words, QChar letter = u'x');
// What the signs in a move mean, and the usual slip.
QString explanationOf(const Line& line);
// What a move does to both pans of a balance, such as "−5", or the signs that it works on, or "swap".
QString weightOf(const Line& line);
QString repeatedText();
// The round's remark, or else what to do.
QString adviceFor(const Round& round);
// Of one that is solved: its answer, and the lines that check it.
QString answerOf(const Round& round);
// For running text, where a fraction cannot be stacked.
QString slashed(QString line);
std::vector<std::string> proofOf(const Round& round);

} // namespace numberyard::algebra
