#include "sync/hub/visits.h"

#include "sync/hub/admissions.h"

namespace numberyard::sync {
namespace {

// A working day.
constexpr Time sessionTime = oneDay / 2;

} // namespace

QString beginSession(Keyring& keyring, const QString& name, const Staff& staff, Time now) {
    QString secret = randomSecret();
    keyring.put(Session{name, staff.revision, static_cast<std::uint64_t>(now + sessionTime)},
                Invited::idOf(secret));
    return secret;
}

std::optional<Visit> visitOf(Keyring& keyring, const QString& id, Time now) {
    const std::optional<Session> session = keyring.find<Session>(id);
    const std::optional<Staff> staff = session ? keyring.find<Staff>(session->staff) : std::nullopt;
    // A grant with no classes has them all.
    if (!session || !staff || staff->revision != session->revision || std::cmp_less(session->expires, now) ||
        staff->head != staff->classes.isEmpty())
        return {};
    return Visit{{.role = Role::Teacher, .classes = staff->classes, .visiting = true},
                 session->staff,
                 session->expires,
                 session->author};
}

std::map<QString, Visit> visitsIn(Keyring& keyring, Time now) {
    std::map<QString, Visit> visits;
    for (const auto& [id, session] : keyring.all<Session>()) {
        if (const std::optional<Visit> visit = visitOf(keyring, id, now))
            visits[id] = *visit;
        else
            keyring.remove<Session>(id);
    }
    return visits;
}

QString secretOfCard(const QString& card, const KeyPair& hub) {
    return QString::fromLatin1(hashOf("card " + card.toUtf8(), hub.secretKey).left(16).toHex());
}

Pupil pupilWithCard(const School& school, const std::function<bool(const QString& card)>& isTheirs) {
    for (const SchoolClass& each : school.taughtClasses()) {
        for (const Pupil& pupil : school.pupilsOf(each.id)) {
            if (!pupil.card.isEmpty() && isTheirs(pupil.card))
                return pupil;
        }
    }
    return {};
}

std::optional<Visit> visitOf(const Pupil& pupil, const QString& secret, const KeyPair& hub) {
    if (pupil.card.isEmpty() || pupil.classId.isEmpty() ||
        !isSameSecret(secretOfCard(pupil.card, hub).toUtf8(), secret.toUtf8()))
        return {};
    return Visit{{.classes = {pupil.classId}, .visiting = true, .pupil = pupil.id}};
}

} // namespace numberyard::sync
