#include "school/parting.h"

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

bool areListedAlike(const RegisterFacts::Entry& one, const RegisterFacts::Entry& other) {
    return std::ranges::all_of(
        std::array{fields::schoolClass, fields::schoolId, "given"_L1, "family"_L1},
        [&](QLatin1StringView field) { return one.listing[field] == other.listing[field]; });
}

} // namespace

QList<Draft> partingInto(const QList<QStringList>& parts) {
    QList<Draft> drafts;
    QStringList others;
    for (const QStringList& part : parts) {
        for (const QString& id : part) {
            // They may have been joined only through another part.
            if (id != part.first())
                drafts << linkOf(part.first(), id, links::same);
            // Every pair, since a device that has not been heard from may have joined any of them.
            for (const QString& other : std::as_const(others))
                drafts << linkOf(other, id, links::undone);
        }
        others += part;
    }
    return drafts;
}

QList<QStringList> partsOf(const RegisterFacts& facts, const QStringList& ids) {
    QList<QStringList> parts;
    for (qsizetype first = 0; first < ids.size(); ++first) {
        QStringList part = ids.mid(first);
        part.removeIf([&](const QString& id) {
            return !areListedAlike(facts.entries.at(ids[first]), facts.entries.at(id));
        });
        if (part != ids)
            parts << part;
    }
    return parts;
}

} // namespace numberyard
