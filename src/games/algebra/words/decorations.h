#pragma once

#include <QStringList>

// What books and worksheets put round an equation.
namespace numberyard::algebra {

// In compatibility form and lower case, with raised digits and ready-made fractions spelt out.
QString normalised(const QString& text);
// The same, without what is certainly no part of the equation: its number, its instruction, its marks and its
// full stop.
QString undecorated(const QString& text);

// Something that may be a decoration, or may be arithmetic.
struct OtherReading {
    QString doubtful;
    // The equation if it is read the other way. Empty if that reading cannot be played.
    QString text;
};

// For text from undecorated().
QList<OtherReading> otherReadingsOf(const QString& text);
// The 1．of 1．2x = 6, which only the text as it was typed shows to be perhaps a label. Or empty.
QString doubtfulLabelOf(const QString& text);
// Such as 0.666… or a digit with a dot over it.
bool hasRecurringDecimal(const QString& text);

} // namespace numberyard::algebra
