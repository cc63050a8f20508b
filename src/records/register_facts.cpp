#include "records/register_facts.h"

#include "base/snapshot.h"
#include "records/names.h"

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

void remember(QStringList& known, const QString& text) {
    if (!text.isEmpty() && !known.contains(text))
        known << text;
}

// Of a class's name, or of a pupil's.
QString keyOf(const QJsonValue& name) {
    if (const QJsonValue given = name[fields::nameKey]; given.isString())
        return given.toString();
    return nameKey(name.isString() ? name.toString() : fullNameIn(name.toObject()));
}

} // namespace

Draft editOf(const QString& subject, const QString& field, const QJsonValue& value) {
    return {types::edit, subject, {{u"field"_s, field}, {u"value"_s, value}}};
}

Draft linkOf(const QString& one, const QString& other, const QString& state) {
    const QString pair = std::min(one, other) + u' ' + std::max(one, other);
    return {types::link, schoolSubject, {{u"pair"_s, pair}, {u"state"_s, state}}};
}

void RegisterFacts::apply(const QString& type, const QString& subject, const QJsonObject& body) {
    ++count;
    if (type == types::enrolment || type == types::schoolClass) {
        Entry& entry = entries[subject];
        entry.listing = body;
        entry.order = count;
        remember(entry.names, keyOf(type == types::enrolment ? body : body[numberyard::fields::name]));
        remember(entry.schoolIds, body[numberyard::fields::schoolId].toString().toCaseFolded());
    } else if (type == types::edit) {
        Entry& entry = entries[subject];
        const QString field = body["field"_L1].toString();
        const QJsonValue value = body["value"_L1];
        entry.edits[field] = {value, count};
        if (field == numberyard::fields::name)
            remember(entry.names, keyOf(value));
    } else if (type == types::link) {
        if (const QString pair = body["pair"_L1].toString();
            body["state"_L1] != numberyard::links::unsure || !links.contains(pair))
            links[pair] = {body["state"_L1], count};
    } else if (type == types::assignment) {
        reassignments[body["round"_L1].toString()] =
            snapshot::load<Reassignment>(body).value_or(Reassignment{});
    } else if (type == types::formerErasure) {
        formerErasures << body;
    } else if (type == types::erasure) {
        for (const Erased& erased : erasedBy(body)) {
            if (erased.round.isEmpty())
                entries.erase(erased.subject);
        }
    }
}

} // namespace numberyard
