#pragma once

#include "school/roster/listing_words.h"

#include <algorithm>
#include <cstdlib>

namespace numberyard::test {

inline bool isClean(const QString& text) {
    const auto isControl = [](QChar each) { return each.category() == QChar::Other_Control; };
    return text.isValidUtf16() && text == text.trimmed() && std::ranges::none_of(text, isControl) &&
           text == text.normalized(QString::NormalizationForm_C);
}

inline bool areClean(const QList<roster::Entry>& pupils) {
    return std::ranges::all_of(pupils, [](const roster::Entry& pupil) {
        return !pupil.given.isEmpty() && isClean(pupil.given) && isClean(pupil.family) && isClean(pupil.id) &&
               isClean(pupil.className);
    });
}

inline bool hasEveryRow(const roster::Source& source, const roster::Listing& listing) {
    qsizetype filled = 0;
    for (const roster::Sheet& sheet : source.sheets)
        filled += std::ranges::count(sheet.table, false, &QStringList::isEmpty);
    return listing.rows.size() == filled;
}

// Any bytes must get a one-line message, or a place for each row and pupils fit to keep: also with the
// columns swapped and every row brought back.
inline void checkRoster(const QByteArray& bytes) {
    try {
        const roster::Source source = roster::readBytes(bytes);
        roster::Columns columns = roster::guessColumns(source.table());
        roster::Listing listing = roster::listingOf(source, columns);
        if (!hasEveryRow(source, listing) || !areClean(listing.pupils()) ||
            roster::columnTitles(source.table(), columns).size() <= std::max(columns.given, columns.family))
            std::abort();
        std::swap(columns.given, columns.family);
        listing = roster::listingOf(source, columns);
        for (roster::Row& row : listing.rows)
            row.overruled = true;
        if (!hasEveryRow(source, listing) || !areClean(listing.pupils()))
            std::abort();
    } catch (const roster::Refusal& refusal) {
        if (refusal.text().isEmpty() || refusal.text().contains(u'\n'))
            std::abort();
    }
}

} // namespace numberyard::test
