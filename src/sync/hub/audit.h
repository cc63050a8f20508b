#pragma once

#include "sync/keyring.h"

namespace numberyard::sync {

// A line of a server's audit log. It holds ids and no child's name, so an erasure need not reach it.
struct Deed {
    static constexpr auto shelf = "audit";
    static constexpr bool routine = true;

    enum class Verb : std::uint8_t { SignedIn, WasRefused, Received, Saw, Exported, Erased, Ran };

    // A member of staff, a device, or the account that ran a command.
    QString who;
    Verb verb = Verb::Saw;
    QString what = {};
    // Pupils and classes. With none, it is of the whole school or of nobody.
    QStringList subjects = {};
    std::uint64_t time = 0;

    // Ids are in order of time.
    static QString idAt(Time time);

    static void fields(auto& self, auto&& field) {
        field("who", self.who);
        field("verb", self.verb);
        field("what", self.what);
        field("subjects", self.subjects);
        field("time", self.time);
    }
};

constexpr auto namesOf(Deed::Verb /*unused*/) {
    return std::to_array<std::string_view>(
        {"signed-in", "was-refused", "received", "saw", "exported", "erased", "ran"});
}

void audit(Keyring& keyring, Deed deed, Time now);
// At the time that the report gives, unless it has come before because the reply to it was lost.
void auditOnce(Keyring& keyring, const Deed& deed, const Act& report, Time now);

} // namespace numberyard::sync
