#include "school/parting.h"

#include "base/tokens.h"

namespace numberyard {

bool areListedAlike(const RegisterFacts& facts, const QString& oneId, const QString& otherId) {
    const RegisterFacts::Entry& one = facts.entries.at(oneId);
    const RegisterFacts::Entry& other = facts.entries.at(otherId);
    return one.listing[fields::schoolClass] == other.listing[fields::schoolClass] &&
           one.schoolIds == other.schoolIds &&
           std::ranges::any_of(one.names, [&](const QString& name) { return other.names.contains(name); });
}

QList<Draft> enrolmentLike(const RegisterFacts& facts, const Pupil& pupil, const QString& placedIn) {
    const RegisterFacts::Entry& last = facts.entries.at(pupil.ids.last());
    QJsonObject body = namingOf(pupil.given, pupil.family);
    body[fields::picture] = pupil.picture;
    body[fields::schoolClass] = last.listing[fields::schoolClass];
    body[fields::schoolId] = last.schoolIds.isEmpty() ? QString() : last.listing[fields::schoolId].toString();
    const QString id = pupilPrefix + randomToken();
    return {linkOf(pupil.ids.last(), id, links::same), Draft{types::enrolment, id, body},
            editOf(id, fields::schoolClass, placedIn)};
}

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
        part.removeIf([&](const QString& id) { return !areListedAlike(facts, ids[first], id); });
        if (part != ids)
            parts << part;
    }
    return parts;
}

} // namespace numberyard
