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

void applyEdit(RegisterFacts::Entry& entry, const QJsonObject& body, int order) {
    const QString field = body["field"_L1].toString();
    const QJsonValue value = body["value"_L1];
    if (body.contains(riders::withdrawn))
        entry.names.removeAll(keyOf(body[riders::withdrawn]));
    if (value.isNull()) {
        entry.edits.erase(field);
        return;
    }
    entry.edits[field] = {value, order};
    if (field == fields::name)
        remember(entry.names, keyOf(value));
    else if (field == fields::schoolId && value.toString().isEmpty())
        entry.schoolIds.clear();
}

// Those that are one class with this making.
QStringList otherMakings(const RegisterFacts& facts, const QString& subject) {
    QStringList ids;
    const RegisterFacts::Entry& own = facts.entries.at(subject);
    for (auto each = facts.entries.lower_bound(classPrefix);
         each != facts.entries.end() && each->first.startsWith(classPrefix); ++each) {
        const auto& [id, entry] = *each;
        if (id != subject && entry.order > 0 && entry.said(fields::closed) == own.said(fields::closed) &&
            isSameClassName(entry.className(), own.className()))
            ids << id;
    }
    return ids;
}

} // namespace

QString classKey(const QString& name) {
    return name.simplified().normalized(QString::NormalizationForm_KC).toCaseFolded();
}

bool isSameClassName(const QString& one, const QString& other) {
    return classKey(one) == classKey(other);
}

QString RegisterFacts::Entry::className() const {
    return said(numberyard::fields::name).toString(listing[numberyard::fields::name].toString());
}

bool RegisterFacts::Entry::isOpen() const {
    return order > 0 && said(numberyard::fields::closed).isNull();
}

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
        for (const QString& id : body[riders::whole].toBool() ? otherMakings(*this, subject) : QStringList())
            applyEdit(entries[id], body, count);
        applyEdit(entry, body, count);
    } else if (type == types::link) {
        const QString pair = body["pair"_L1].toString();
        if (body["state"_L1] == numberyard::links::none)
            links.erase(pair);
        else if (body["state"_L1] != numberyard::links::unsure || !links.contains(pair))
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
