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
// What is asked about only while its writer is there to answer, since a kept equation must go on reading as
// it did. `british` is whether they may be used to a raised decimal point.
QList<OtherReading> typistsReadingsOf(const QString& text, bool british);
// Takes 1, 2, 3 and so on from the front of a whole list's lines, where only a space follows them.
QStringList withoutNumbering(const QStringList& lines);
// The 1．of 1．2x = 6, which only the text as it was typed shows to be perhaps a label. Or empty.
QString doubtfulLabelOf(const QString& text);
// Such as 0.666… or a digit with a dot over it.
bool hasRecurringDecimal(const QString& text);

} // namespace numberyard::algebra
