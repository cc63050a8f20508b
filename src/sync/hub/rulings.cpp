#include "sync/hub/rulings.h"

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

} // namespace numberyard::sync
