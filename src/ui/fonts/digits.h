#pragma once

#include <QString>

// The digits that are shown. Models and records have only Western ones, which are changed as they
// are drawn.
namespace numberyard::digits {

// Called before anything is drawn.
void useThoseFrom(QChar zero);
bool areWestern();
// Codes and addresses keep their digits, since they are typed as they are read.
QString shown(const QString& text);
// For what is set one character at a time.
QChar shown(QChar character);

} // namespace numberyard::digits
