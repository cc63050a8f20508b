#include "sync/hub/veil.h"

#include "records/names.h"
#include "records/register_facts.h"
#include "sync/wire/keys.h"

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

QString standInFor(const QString& text, const QByteArray& key) {
    return text.isEmpty() ? text : QString::fromLatin1(hashOf(text.toUtf8(), key).left(12).toHex());
}

QJsonObject veiledNaming(const QJsonObject& naming, const QByteArray& key) {
    return {{u"given"_s, naming["given"_L1]},
            {fields::nameKey, standInFor(nameKey(fullNameIn(naming)), key)}};
}

QJsonObject veiledEdit(const QJsonObject& edit, const QByteArray& key) {
    QJsonObject kept;
    for (const QString& part : QStringList{u"field"_s, u"value"_s, riders::whole, riders::withdrawn}) {
        const QJsonValue value = edit[part];
        const bool harmless = !value.isObject() || edit["field"_L1].toString().startsWith(fields::assignment);
        if (!value.isUndefined())
            kept[part] = harmless ? value : QJsonValue(veiledNaming(value.toObject(), key));
    }
    return kept;
}

// By what is known to be harmless, so that a field which is added later does not leak.
QJsonObject veiledBody(const JournalEvent& event, const QByteArray& key) {
    const QJsonObject body = event.json();
    if (event.type == types::enrolment) {
        QJsonObject kept = veiledNaming(body, key);
        for (const QString& field : QStringList{fields::picture, fields::schoolClass, u"list"_s})
            kept[field] = body[field];
        kept[fields::schoolId] = standInFor(body[fields::schoolId].toString().toCaseFolded(), key);
        return kept;
    }
    if (event.type == types::edit && types::isKnown(event.type, event.version))
        return veiledEdit(body, key);
    return types::isKnown(event.type, event.version) && event.type != types::formerErasure ? body
                                                                                           : QJsonObject();
}

} // namespace

void veil(Batch& batch, const QByteArray& key) {
    for (JournalEvent& event : batch.events)
        event.body = bytesOf(veiledBody(event, key));
}

} // namespace numberyard::sync
