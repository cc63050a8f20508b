#pragma once

#include "school/school.h"
#include "sync/keyring.h"
#include "sync/wire/messages.h"

// Those who come to a server by a password or a homework card. Each is given a secret, which its hub takes in
// place of an invitation's, and is asked about again whenever anything changes.
namespace numberyard::sync {

// By the name that they sign in with.
struct Staff {
    static constexpr auto shelf = "staff";

    // Argon2's, with its salt. With none, they cannot sign in.
    QString password = {};
    // An administrator has seen it, so it serves only to choose another.
    bool firstPassword = false;
    // A head has every class, and anyone else has these.
    bool head = false;
    QStringList classes = {};
    bool removed = false;
    // It rises with each change, which ends their sessions.
    int revision = 0;

    static void fields(auto& self, auto&& field) {
        field("password", self.password);
        field("firstPassword", self.firstPassword);
        field("head", self.head);
        field("classes", self.classes);
        field("removed", self.removed);
        field("revision", self.revision);
    }
};

// One sign-in, by a hash of its secret.
struct Session {
    static constexpr auto shelf = "session";

    QString staff;
    int revision = 0;
    std::uint64_t expires = 0;
    // What its browser writes events under.
    QString author = {};

    static void fields(auto& self, auto&& field) {
        field("staff", self.staff);
        field("revision", self.revision);
        field("expires", self.expires);
        field("author", self.author);
    }
};

struct Visit {
    Grant grant;
    // These are empty for a child.
    QString staff = {};
    std::uint64_t expires = 0;
    QString author = {};

    bool operator==(const Visit&) const = default;
};

// Returns the secret.
QString beginSession(Keyring& keyring, const QString& name, const Staff& staff, Time now);
// By the session's id.
std::optional<Visit> visitOf(Keyring& keyring, const QString& id, Time now);
// It forgets the sessions that have ended.
std::map<QString, Visit> visitsIn(Keyring& keyring, Time now);

// Only the hub can make it. Unlike a card's code it is far too long to guess, so tries at it need no slowing.
QString secretOfCard(const QString& card, const KeyPair& hub);
// A leaver's card opens nothing.
Pupil pupilWithCard(const School& school, const std::function<bool(const QString& card)>& isTheirs);
std::optional<Visit> visitOf(const Pupil& pupil, const QString& secret, const KeyPair& hub);

} // namespace numberyard::sync
