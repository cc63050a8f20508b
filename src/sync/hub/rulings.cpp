#include "sync/hub/rulings.h"

#include "base/safe_file.h"

#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

struct Revoked {
    std::map<QString, Admission> admissions;
    QStringList invitations;

    static void fields(auto& self, auto&& field) {
        field("admissions", self.admissions);
        field("invitations", self.invitations);
    }
};

QString sealOf(Keyring& keyring, const QString& text) {
    return QString::fromLatin1(hashOf(text.toUtf8(), hashOf("rulings", keyring.ownKeys().secretKey)).toHex());
}

// Revisions rather than times, since a restored machine's clock may be wrong too.
auto weightOf(const Admission& admission) {
    return std::tie(admission.revision, admission.removed, admission.since);
}

QString ownCopyPath(Keyring& keyring) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           u"/numberyard-rulings/%1.json"_s.arg(sealOf(keyring, {}).left(16));
}

Rulings ownCopy(Keyring& keyring) {
    QFile file(ownCopyPath(keyring));
    return file.open(QIODevice::ReadOnly)
               ? snapshot::load<Rulings>(objectIn(file.readAll())).value_or(Rulings{})
               : Rulings{};
}

} // namespace

Rulings rulingsIn(Keyring& keyring) {
    Revoked revoked{keyring.all<Admission>(), {}};
    std::erase_if(revoked.admissions, [](const auto& each) { return each.second.revision == 0; });
    for (const auto& [id, invited] : keyring.all<Invited>()) {
        if (invited.isWithdrawn())
            revoked.invitations << id;
    }
    if (revoked.admissions.empty() && revoked.invitations.isEmpty())
        return {};
    const QString text = QString::fromUtf8(bytesOf(snapshot::save(revoked)));
    return {sealOf(keyring, text), text};
}

void takeUp(Keyring& keyring, const Rulings& rulings, Time now) {
    if (!isSameSecret(sealOf(keyring, rulings.text).toUtf8(), rulings.seal.toUtf8()))
        return;
    const Revoked revoked = snapshot::load<Revoked>(objectIn(rulings.text.toUtf8())).value_or(Revoked{});
    for (auto [key, admission] : revoked.admissions) {
        const std::optional<Admission> own = keyring.find<Admission>(key);
        if (own && weightOf(*own) >= weightOf(admission))
            continue;
        // Its number may have gone to another device since.
        admission.number = own ? own->number : admit(keyring, key, admission.grant, now).number;
        keyring.put(admission, key);
    }
    for (const QString& id : revoked.invitations)
        keyring.put(Invited{}, id);
}

void takeUpOwnCopy(Keyring& keyring, Time now) {
    if (const Rulings copy = ownCopy(keyring); !copy.text.isEmpty() && copy != rulingsIn(keyring))
        takeUp(keyring, copy, now);
}

void renewOwnCopy(Keyring& keyring) {
    const Rulings rulings = rulingsIn(keyring);
    if (rulings.text.isEmpty() || rulings == ownCopy(keyring))
        return;
    const QString path = ownCopyPath(keyring);
    QDir().mkpath(QFileInfo(path).path());
    saveFile(path, encoded(rulings));
}

} // namespace numberyard::sync
