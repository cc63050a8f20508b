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
    if (event.type == types::edit && body["value"_L1].isObject())
        return {{u"field"_s, body["field"_L1]}, {u"value"_s, veiledNaming(body["value"_L1].toObject(), key)}};
    return types::isKnown(event.type, event.version) && event.type != types::formerErasure ? body
                                                                                           : QJsonObject();
}

} // namespace

void veil(Batch& batch, const QByteArray& key) {
    for (JournalEvent& event : batch.events)
        event.body = bytesOf(veiledBody(event, key));
}

} // namespace numberyard::sync
