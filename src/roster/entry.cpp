#include "roster/entry.h"

#include "roster/cells.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

// Without what a mail program or a meeting adds.
QString nameAt(const QStringList& row, int column) {
    static const QRegularExpression added(
        uR"((?: ?<[^<>@]+@[^<>]+>| ?\((?:guest|external|unverified|invitado|externo|no comprobado|invité|externe|non vérifié|gast|extern|nicht überprüft|ضيف|来宾)\))+$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QString name = unnumbered(cellAt(row, column)).remove(added).trimmed();
    return isPlaceholder(name) ? QString() : name;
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
        return (nameAt(row, column) + u' ' + nameAt(row, columns.continued.value(column, -1))).trimmed();
    };
    const auto preferred = [&](int column) { return nameAt(row, columns.preferred.value(column, -1)); };
    Entry entry{part(columns.given), part(columns.family), cellAt(row, columns.id),
                cellAt(row, columns.className)};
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
