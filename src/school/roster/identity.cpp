#include "school/roster/identity.h"

#include "school/roster/cells.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

// "Ava" and "Ava T", or "Rob Dale" and "Robert Dale"; but not the twins Sam and Kit Dale.
bool mayBeOneName(const Entry& one, const Entry& other) {
    const auto [shorter, longer] =
        std::minmax({wordsOf(one.fullName()), wordsOf(other.fullName())},
                    [](const auto& a, const auto& b) { return a.size() < b.size(); });
    return std::ranges::all_of(shorter, [&words = longer](const QString& word) {
        return std::ranges::any_of(
            words, [&](const QString& each) { return each.startsWith(word) || word.startsWith(each); });
    });
}

// An id that two different names share is a stand-in, whatever it says. So is "tbc" among numbers.
void clearStandIns(QList<Row>& rows) {
    // A spreadsheet shows a long number as 1.23457E+11, and saves it so.
    static const QRegularExpression spoilt(uR"(@|^\d([.,]\d+)?[Ee]\+\d+$|^9{5,}$)"_s);
    static const QRegularExpression digit(uR"(\p{Nd})"_s);
    QHash<QString, Entry> holders;
    QSet<QString> shared;
    for (const Row& row : std::as_const(rows)) {
        const QString id = row.entry.id.toCaseFolded();
        if (row.omission || isPlaceholder(row.entry.id))
            continue;
        if (!holders.contains(id))
            holders.insert(id, row.entry);
        else if (!mayBeOneName(holders[id], row.entry))
            shared << id;
    }
    const auto numbered =
        std::ranges::count_if(holders, [](const Entry& each) { return each.id.contains(digit); });
    const bool numbers = numbered > 0 && 2 * numbered >= holders.size();
    for (Row& row : rows) {
        QString& id = row.entry.id;
        if (isPlaceholder(id) || id.contains(spoilt) || shared.contains(id.toCaseFolded()) ||
            (numbers && !id.contains(digit)))
            id.clear();
    }
}

// Whether the ids could be unique in a school. Roll numbers could not.
bool areSchoolWide(const QList<Row>& rows) {
    static const QRegularExpression whole(uR"(^#?(\d+)(?:[.,]0*)?$)"_s,
                                          QRegularExpression::UseUnicodePropertiesOption);
    QSet<QString> ids;
    QSet<qint64> numbers;
    qsizetype small = 0;
    for (const Row& row : rows) {
        const Entry& pupil = row.entry;
        if (row.omission || isPlaceholder(pupil.id))
            continue;
        const QString digits = whole.match(pupil.id).captured(1);
        qint64 number = 0;
        for (const QChar digit : digits.right(15))
            number = (10 * number) + digit.digitValue();
        small += static_cast<int>(!digits.isEmpty() && number < 100 && !ids.contains(pupil.id));
        numbers << number;
        ids << pupil.id;
    }
    const bool counted = numbers.contains(1) && numbers.contains(2) && numbers.contains(3);
    return !counted && 2 * small <= ids.size();
}

} // namespace

QString nameKey(const Entry& entry) {
    return (entry.given + u'\t' + entry.family).toCaseFolded();
}

void markRepeats(QList<Row>& rows, bool log) {
    const bool schoolWide = areSchoolWide(rows);
    if (schoolWide)
        clearStandIns(rows);
    QSet<QString> seen;
    for (Row& row : rows) {
        QString key = isPlaceholder(row.entry.id) ? QString() : row.entry.id.toCaseFolded();
        if (log && (key.isEmpty() || !schoolWide))
            key = nameKey(row.entry);
        else if (!key.isEmpty() && !schoolWide)
            key += u'\t' + nameKey(row.entry) + u'\t' + row.entry.className;
        if (!row.omission && !key.isEmpty() && seen.contains(key))
            row.omission = Omission::Repeat;
        else if (!row.omission)
            seen << key;
    }
    // A row that is brought back must not take another's id with it.
    for (Row& row : rows) {
        const QString id = row.entry.id.toCaseFolded();
        if (!schoolWide || (row.omission && (seen.contains(id) || !row.namesSomeone())))
            row.entry.id.clear();
        seen << id;
    }
}

} // namespace numberyard::roster
