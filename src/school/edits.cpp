#include "school/edits.h"

namespace numberyard {

Edits::Edits(const RegisterFacts& facts, const QStringList& ids) {
    for (const QString& id : ids) {
        const auto entry = facts.entries.find(id);
        if (entry == facts.entries.end())
            continue;
        for (const auto& [field, said] : entry->second.edits) {
            if (RegisterFacts::Said& last = m_last[field]; said.order > last.order)
                last = said;
        }
    }
}

RegisterFacts::Said Edits::said(const QString& field) const {
    const auto found = m_last.find(field);
    return found == m_last.end() ? RegisterFacts::Said{} : found->second;
}

QJsonValue Edits::value(const QString& field, const QJsonValue& otherwise) const {
    const RegisterFacts::Said last = said(field);
    return last.order == 0 ? otherwise : last.value;
}

QStringList Edits::switchedOn(QLatin1StringView prefix) const {
    QStringList names;
    for (const auto& [field, last] : m_last) {
        if (field.startsWith(prefix) && (last.value.toBool() || last.value.isObject()))
            names << field.mid(prefix.size());
    }
    return names;
}

QList<Draft> editsOf(const QStringList& ids, const QString& field, const QJsonValue& value) {
    QList<Draft> drafts;
    for (const QString& id : ids)
        drafts << editOf(id, field, value);
    return drafts;
}

QList<Draft> partingsFor(const Register& book, const QString& pupil, const QSet<QString>& names,
                         const QString& classId) {
    QList<Draft> drafts;
    for (const Identity& child : book.identities) {
        if (child.classId == classId && child.names.intersects(names) && !child.ids.contains(pupil))
            drafts << linkOf(pupil, child.ids.last(), links::unsure);
    }
    return drafts;
}

QList<Draft> leavingOf(const RegisterFacts& facts, const Identity& child) {
    if (child.classId.isEmpty())
        return {};
    QList<Draft> drafts;
    // Their class may be all that joined these enrolments.
    for (const QString& id : child.ids.mid(1)) {
        if (linkBetween(facts, child.ids.first(), id) != links::same)
            drafts << linkOf(child.ids.first(), id, links::same);
    }
    return drafts + editsOf(child.ids, fields::schoolClass, QString(leftPrefix + child.placedIn));
}

QString linkBetween(const RegisterFacts& facts, const QString& one, const QString& other) {
    const auto found = facts.links.find(std::min(one, other) + u' ' + std::max(one, other));
    return found == facts.links.end() ? QString(links::none) : found->second.value.toString();
}

} // namespace numberyard
