#include "school/roster/classes.h"

#include "school/roster/cells.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

bool holds(const Sample& sample, int column, const QRegularExpression& form) {
    // Not Sample::values, which takes the "3." of "3.º" for a typed list's number.
    QStringList values;
    for (const QStringList& row : sample.rows())
        values << cellAt(row, column);
    values.removeAll(QString());
    return mostly(values, [&](const QString& value) { return value.contains(form); });
}

// Whether two years or more each have the same classes.
bool areCrossed(const Sample& sample, int years, int classes) {
    QStringList pairs;
    for (const QStringList& row : sample.rows())
        pairs << row.value(years) + u'\t' + row.value(classes);
    return distinct(pairs) >= 2 * std::max(distinct(sample.values(years)), distinct(sample.values(classes)));
}

// Whether the classes' names mean nothing without their years.
bool needYears(const Header& header, const Sample& sample, int years, int classes) {
    static const QRegularExpression number(uR"(^\d\d?$)"_s);
    static const QRegularExpression hasYear(
        uR"(\p{Nd}(?:[年\p{Latin}]|\P{Nd}+[\p{Nd}\p{Latin}]|\p{Nd}{2}))"_s);
    if (header.classesRestart && header.headings[years] == Heading::Year)
        return !holds(sample, classes, hasYear);
    return holds(sample, classes, number) && areCrossed(sample, years, classes);
}

} // namespace

void addYearToClass(const Header& header, const Sample& sample, Columns& columns) {
    static const QRegularExpression letter(uR"(^(?:\p{L}\p{M}?|(?:\d\d?|\p{Han})[班組组])$)"_s);
    static const QRegularExpression numeral(
        uR"(^(?:\p{Nd}{1,2}(?:st|nd|rd|th|\.?[º°]|\.)?(?: ?(?:[Ss]ınıf|SINIF|клас))?|[IVX]{1,4})$)"_s);
    // A "Grade" may be a mark.
    static const QRegularExpression mark(uR"(^(?:1[4-9]|[2-9]\d|100|\d+[.,]\d+) ?%?$)"_s);
    const auto isClassy = [&](int column) {
        return header.headings[column] == Heading::Class || header.headings[column] == Heading::Group;
    };
    const int own = columns.className;
    for (int other = 0; other < header.headings.size() && own >= 0; ++other) {
        const Heading kind = header.headings[other];
        if (other == own || (kind != Heading::Year && !isClassy(other)) || holds(sample, other, mark))
            continue;
        if (isClassy(other) && holds(sample, own, numeral) && holds(sample, other, letter) &&
            !holds(sample, other, numeral)) {
            columns.className = other;
            columns.preceded.insert(other, own);
            return;
        }
        const bool years =
            holds(sample, other, numeral) ||
            (kind != Heading::Class && !sample.values(other).isEmpty() && !holds(sample, other, letter));
        if (years && (holds(sample, own, letter) || needYears(header, sample, other, own))) {
            columns.preceded.insert(own, other);
            return;
        }
    }
}

QString classAnnouncedBy(const QStringList& row) {
    static const QRegularExpression form(uR"(^(?|([^:：]+?) ?[:：] ?(\S.*)|([\p{L}\p{M}]+) (\d.{0,11}))$)"_s);
    static const QRegularExpression next(uR"( \p{L}+ ?[:：].*)"_s);
    if (row.isEmpty() || filledCells(row) > 2)
        return {};
    const QRegularExpressionMatch match = form.match(cleaned(row.join(u' ')));
    return match.hasMatch() && headingOf(match.captured(1)) == Heading::Class ? match.captured(2).remove(next)
                                                                              : QString();
}

} // namespace numberyard::roster
