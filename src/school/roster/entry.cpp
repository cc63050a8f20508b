#include "school/roster/entry.h"

#include "school/roster/cells.h"

#include <QRegularExpression>

#include <utility>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

// Without what a mail program or a meeting adds.
QString nameAt(const QStringList& row, int column) {
    static const QRegularExpression added(
        uR"((?: ?<[^<>@]+@[^<>]+>| ?\((?:guest|external|unverified|invitado|externo|no comprobado|invité|externe|non vérifié|gast|extern|nicht überprüft|ضيف|来宾)\))+$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    // A teacher's note on a child's needs must not reach the board.
    static const QRegularExpression note(
        uR"((?<=\p{L})(?:(?: ?[(\[]| [-–] )(?:SEND?|EAL|ELL|ESL|FSM|PP|EHCP|IEP|LAC|ADHD|ASD|504|NEE|PAP|DaZ|LRS|new)\b.*| ?\*+$))"_s);
    const QString name = unnumbered(cellAt(row, column)).remove(added).remove(note).trimmed();
    return isPlaceholder(name) ? QString() : name;
}

// "3A" and "三年级1班", but "3 1" and "V A".
QString classAt(const QStringList& row, const Columns& columns) {
    static const QRegularExpression needless(uR"((?<=\d) (?=\p{Latin}$)|(?<=\p{Han}) )"_s);
    static const QRegularExpression word(uR"(\p{Latin}{2})"_s);
    const QString own = cellAt(row, columns.className);
    const QString year = cellAt(row, columns.preceded.value(columns.className, -1));
    return own.isEmpty() || own.contains(word) || year.isEmpty()
               ? own
               : QString(year + u' ' + own).remove(needless);
}

void splitAtComma(Entry& entry) {
    static const QRegularExpression form(uR"(^([^,，،]*?) ?[,，،] ?(.*)$)"_s);
    static const QRegularExpression suffix(uR"(^(?:Jr|Sr|II|III|IV)\.?(?:$|, ?))"_s);
    const QRegularExpressionMatch match = form.match(entry.given);
    if (!match.hasMatch())
        return;
    // "Sam Dale, Jr." is not turned round, and "Dale, Jr., Sam" turns at its second comma.
    const QString junior = suffix.match(match.captured(2)).captured();
    const QString given = match.captured(2).mid(junior.size());
    if (junior.isEmpty() || !given.isEmpty()) {
        entry.given = given;
        entry.family = (match.captured(1) + u' ' + junior.section(u',', 0, 0)).trimmed();
    }
}

} // namespace

Entry entryOf(const QStringList& row, const Columns& columns) {
    const auto part = [&](int column) {
        return QStringList{nameAt(row, columns.preceded.value(column, -1)), nameAt(row, column),
                           nameAt(row, columns.continued.value(column, -1))}
            .join(u' ')
            .simplified();
    };
    const auto preferred = [&](int column) {
        static const QSet<QString> none = keysOf(u"same|as above|ditto|idem|no|not applicable");
        const QString name = nameAt(row, columns.preferred.value(column, -1));
        return name.isEmpty() || none.contains(keyOf(name)) ? QString() : name;
    };
    Entry entry{part(columns.given), part(columns.family), cellAt(row, columns.id), classAt(row, columns)};
    // In a typed list, the comma of "Sam Dale, Jr." has made a column.
    static const QRegularExpression junior(uR"(^(?:Jr|Sr|II|III|IV)\.?$)"_s);
    if (entry.given.contains(junior) && entry.family.contains(u' '))
        entry.given = std::exchange(entry.family, {}) + u", "_s + entry.given;
    if (columns.family < 0)
        splitAtComma(entry);
    if (const QString family = preferred(columns.family); !family.isEmpty())
        entry.family = family;
    if (const QString given = preferred(columns.given); !given.isEmpty()) {
        // A preferred name may be given in full.
        const bool full = !entry.family.isEmpty() && given.endsWith(u' ' + entry.family);
        entry.given = full ? given.chopped(entry.family.size() + 1) : given;
        if (given.startsWith(entry.family + u", "_s))
            entry.given = given.mid(entry.family.size() + 2);
    }
    if (entry.given.isEmpty())
        std::swap(entry.given, entry.family);
    return entry;
}

} // namespace numberyard::roster
