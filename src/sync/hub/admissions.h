#pragma once

#include "sync/keyring.h"

// Whom a hub has let in, as its keyring holds it. Devices go by their keys.
namespace numberyard::sync {

// The hub's own note, which is there once it has ever listened.
struct Hosting {
    static constexpr auto shelf = "hosting";

    // A board opens its room again when it next starts.
    bool open = false;
    QString address = {};

    static void fields(auto& self, auto&& field) {
        field("open", self.open);
        field("address", self.address);
    }
};

struct Admission {
    static constexpr auto shelf = "admission";

    Grant grant;
    int number = 0;
    bool removed = false;
    // When it was admitted or removed.
    std::uint64_t since = 0;
    // The id of the one that it came by.
    QString invitation = {};
    // How often it has been changed.
    int revision = 0;

    bool operator==(const Admission&) const = default;

    static void fields(auto& self, auto&& field) {
        field("grant", self.grant);
        field("number", self.number);
        field("removed", self.removed);
        field("since", self.since);
        field("invitation", self.invitation);
        field("revision", self.revision);
    }
};

// How things stood when a device was last heard.
struct Contact {
    static constexpr auto shelf = "contact";
    static constexpr bool routine = true;

    QString name = {};
    QString version = {};
    QString author = {};
    std::uint64_t time = 0;
    // It had nothing left to send.
    bool drained = false;
    // How many of the hub's erasures it has taken.
    int erasures = 0;
    bool ownChanges = false;
    // A game was under way on it, so there may be answers since.
    bool busy = false;

    bool operator==(const Contact&) const = default;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("version", self.version);
        field("author", self.author);
        field("time", self.time);
        field("drained", self.drained);
        field("erasures", self.erasures);
        field("ownChanges", self.ownChanges);
        field("busy", self.busy);
    }
};

// An invitation. Only a hash of its secret is kept.
struct Invited {
    static constexpr auto shelf = "invited";

    Grant grant;
    std::uint64_t made = 0;
    std::uint64_t expires = 0;

    static QString idOf(const QString& secret);
    [[nodiscard]] bool isWithdrawn() const { return expires == 0; }

    static void fields(auto& self, auto&& field) {
        field("grant", self.grant);
        field("made", self.made);
        field("expires", self.expires);
    }
};

Invitation invite(Keyring& keyring, const Grant& grant, const Address& address, Time now, Time expires);
// Returns how many were withdrawn: that one, or with no secret, all.
int withdraw(Keyring& keyring, const QString& secret = {});

Admission admit(Keyring& keyring, const QString& key, const Grant& grant, Time now);
// Returns whether it was admitted until now.
bool dismiss(Keyring& keyring, const QString& key, Time now);
// What stands for a device that calls, after taking up any invitation that it brings.
std::optional<Admission> admissionOf(Keyring& keyring, const QString& key, const QString& secret, Time now);

} // namespace numberyard::sync
