#include "sync/hub/admissions.h"

namespace numberyard::sync {

QString Invited::idOf(const QString& secret) {
    return QString::fromLatin1(hashOf(secret.toUtf8()).toHex());
}

Invitation invite(Keyring& keyring, const Grant& grant, const Address& address, Time now, Time expires) {
    Invitation invitation{grant.role, keyring.ownKeys().id(), randomSecret(), address};
    keyring.put(Invited{grant, static_cast<std::uint64_t>(now), static_cast<std::uint64_t>(expires)},
                Invited::idOf(invitation.secret));
    return invitation;
}

int withdraw(Keyring& keyring, const QString& secret) {
    int count = 0;
    for (const auto& [id, invited] : keyring.all<Invited>()) {
        if (invited.isWithdrawn() || (!secret.isEmpty() && id != Invited::idOf(secret)))
            continue;
        keyring.put(Invited{}, id);
        ++count;
    }
    return count;
}

Admission admit(Keyring& keyring, const QString& key, const Grant& grant, Time now) {
    Admission admission{grant, 0, false, static_cast<std::uint64_t>(now)};
    if (const std::optional<Admission> known = keyring.find<Admission>(key)) {
        admission.number = known->number;
        admission.invitation = known->invitation;
        admission.revision = known->revision + 1;
        admission.grant.veiled |= known->grant.veiled;
    } else {
        // None is ever deleted.
        admission.number = keyring.count<Admission>() + 1;
    }
    if (admission.grant.veiled)
        admission.grant.role = Role::Pupil;
    keyring.put(admission, key);
    return admission;
}

bool dismiss(Keyring& keyring, const QString& key, Time now) {
    std::optional<Admission> admission = keyring.find<Admission>(key);
    if (!admission || admission->removed)
        return false;
    admission->removed = true;
    ++admission->revision;
    admission->since = static_cast<std::uint64_t>(now);
    keyring.put(*admission, key);
    return true;
}

std::optional<Admission> admissionOf(Keyring& keyring, const QString& key, const QString& secret, Time now) {
    std::optional<Admission> known = keyring.find<Admission>(key);
    const QString id = Invited::idOf(secret);
    const std::optional<Invited> invited = keyring.find<Invited>(id);
    if (!invited || invited->isWithdrawn() || std::cmp_less(invited->expires, now))
        return known;
    // What a teacher has since decided about the device stands.
    if (known && (known->invitation == id || (known->removed && invited->made <= known->since)))
        return known;
    Admission admission = admit(keyring, key, invited->grant, now);
    admission.invitation = id;
    keyring.put(admission, key);
    return admission;
}

} // namespace numberyard::sync
