#include "sync/hub/rulings.h"

#include "base/safe_file.h"
#include "sync/hub/visits.h"

#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

struct Revoked {
    std::map<QString, Admission> admissions;
    QStringList invitations;
    // Their revisions, by what stands for their names.
    std::map<QString, int> staff = {};

    static void fields(auto& self, auto&& field) {
        field("admissions", self.admissions);
        field("invitations", self.invitations);
        field("staff", self.staff);
    }
};

QString sealOf(Keyring& keyring, const QString& text) {
    return QString::fromLatin1(hashOf(text.toUtf8(), hashOf("rulings", keyring.ownKeys().secretKey)).toHex());
}

QString standInForStaff(Keyring& keyring, const QString& name) {
    return sealOf(keyring, "staff "_L1 + name).left(16);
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
    for (const auto& [name, staff] : keyring.all<Staff>()) {
        if (staff.revision > 0)
            revoked.staff[standInForStaff(keyring, name)] = staff.revision;
    }
    if (revoked.admissions.empty() && revoked.invitations.isEmpty() && revoked.staff.empty())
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
    for (const QString& id : revoked.invitations) {
        if (const std::optional<Invited> own = keyring.find<Invited>(id); !own || !own->isWithdrawn())
            keyring.put(Invited{}, id);
    }
    // Devices are not told what the change was, so the account waits for an administrator.
    for (auto [name, staff] : keyring.all<Staff>()) {
        const auto ruled = revoked.staff.find(standInForStaff(keyring, name));
        if (ruled == revoked.staff.end() || ruled->second <= staff.revision)
            continue;
        staff.revision = ruled->second;
        staff.password.clear();
        keyring.put(staff, name);
    }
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
