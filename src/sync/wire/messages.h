#pragma once

#include "base/snapshot.h"
#include "sync/addresses/invitation.h"

#include <variant>

// What a device and a hub say to each other, as JSON inside the secret streams. docs/protocol.md has the
// order. A `batch` or a vector is read by sync/wire/batches.h.
namespace numberyard::sync {

// What a device has been admitted as.
struct Grant {
    Role role = Role::Pupil;
    // Their ids. With none, it has every class.
    QStringList classes = {};
    // It is a page that came over plain HTTP, which anyone on the network could have altered. So it is only
    // ever a pupil's device, and is sent no family name and no school's id.
    bool veiled = false;
    // It has come by a password or a homework card, for a while, and keeps nothing. The hub lists no such
    // device.
    bool visiting = false;
    // With a homework card: the one child whom it opens.
    QString pupil = {};

    [[nodiscard]] bool isHeads() const { return role == Role::Teacher && classes.isEmpty(); }
    // It holds all that the hub does. Any other borrows a part.
    [[nodiscard]] bool mirrors() const { return isHeads() && !visiting; }

    bool operator==(const Grant&) const = default;

    static void fields(auto& self, auto&& field) {
        field("role", self.role);
        field("classes", self.classes);
        field("veiled", self.veiled);
        field("visiting", self.visiting);
        field("pupil", self.pupil);
    }
};

// All that a device says before it is admitted.
struct Hello {
    static constexpr auto kind = "hello";

    QString name;
    QString version;
    // The most that it is willing to be.
    Role role = Role::Pupil;
    // An invitation's.
    QString secret = {};
    // Someone at the device is asking to be let in.
    bool knocks = false;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("version", self.version);
        field("role", self.role);
        field("secret", self.secret);
        field("knocks", self.knocks);
    }
};

struct Waiting {
    static constexpr auto kind = "waiting";

    static void fields(auto& /*unused*/, auto&& /*unused*/) {}
};

struct Welcome {
    static constexpr auto kind = "welcome";

    Grant grant;
    // What the teacher's list calls the device.
    int number = 0;
    // The hub is a board, and not a school's server.
    bool oneRoom = false;
    // Of the last upload from this device that the hub's records hold.
    std::uint64_t receipt = 0;
    // Of the hub's Rulings.
    QString seal = {};
    // Where homework cards lead, if the hub can be reached from home.
    QString site = {};

    static void fields(auto& self, auto&& field) {
        field("grant", self.grant);
        field("number", self.number);
        field("oneRoom", self.oneRoom);
        field("receipt", self.receipt);
        field("seal", self.seal);
        field("site", self.site);
    }
};

// What a hub has taken back from devices and invitations. Each device keeps a copy, and shows it at every
// call, so a hub that has been restored from an old copy of its folder learns of it again.
struct Rulings {
    static constexpr auto kind = "rulings";

    // Only the hub can make it.
    QString seal = {};
    // A device leaves it out if the hub has the same.
    QString text = {};

    bool operator==(const Rulings&) const = default;

    static void fields(auto& self, auto&& field) {
        field("seal", self.seal);
        field("text", self.text);
    }
};

enum class Refusal : std::uint8_t { NotAdmitting, SpentInvitation, TurnedAway, Removed, Busy };

constexpr auto namesOf(Refusal /*unused*/) {
    return std::to_array<std::string_view>(
        {"not-admitting", "spent-invitation", "turned-away", "removed", "busy"});
}

struct Refused {
    static constexpr auto kind = "refused";

    Refusal reason = Refusal::Busy;

    static void fields(auto& self, auto&& field) { field("reason", self.reason); }
};

struct Begin {
    static constexpr auto kind = "begin";

    // The id that the device's events are written under.
    QString author;
    // Its vector, unless it knows how far the hub has got with its events.
    QJsonValue offered = {};
    // The token of what it has been lent.
    QString lent = {};

    static void fields(auto& self, auto&& field) {
        field("author", self.author);
        field("offered", self.offered);
        field("lent", self.lent);
    }
};

// The reply to a vector. The hub offers its own to a mirror, which replies in the same way.
struct Holding {
    static constexpr auto kind = "holding";

    QJsonValue held = {};
    QJsonValue offered = {};

    static void fields(auto& self, auto&& field) {
        field("held", self.held);
        field("offered", self.offered);
    }
};

struct Upload {
    static constexpr auto kind = "upload";

    QJsonValue batch;
    // The device has nothing more for now.
    bool last = false;

    static void fields(auto& self, auto&& field) {
        field("batch", self.batch);
        field("last", self.last);
    }
};

// The upload is on the hub's disk.
struct Stored {
    static constexpr auto kind = "stored";

    std::uint64_t receipt = 0;
    // How many events were news, and how many were not the device's to add.
    int taken = 0;
    int refused = 0;

    static void fields(auto& self, auto&& field) {
        field("receipt", self.receipt);
        field("taken", self.taken);
        field("refused", self.refused);
    }
};

struct Download {
    static constexpr auto kind = "download";

    QJsonValue batch;
    bool last = false;
    // The rest are for a device that borrows. It keeps a voucher for each event, to hand it back with.
    QStringList vouchers = {};
    QString token = {};
    // This is the start of the hub's list, so what the list turns out to lack is to be handed back.
    bool fromStart = false;

    static void fields(auto& self, auto&& field) {
        field("batch", self.batch);
        field("last", self.last);
        field("vouchers", self.vouchers);
        field("token", self.token);
        field("fromStart", self.fromStart);
    }
};

// The download is on the device's disk.
struct Taken {
    static constexpr auto kind = "taken";

    // It holds changes to the register that the hub does not take from it.
    bool ownChanges = false;

    static void fields(auto& self, auto&& field) { field("ownChanges", self.ownChanges); }
};

// Events that the hub once lent and no longer lists. It has lost them, or the device may no longer hold them.
struct HandBack {
    static constexpr auto kind = "hand-back";

    QJsonValue batch;
    QStringList vouchers;

    static void fields(auto& self, auto&& field) {
        field("batch", self.batch);
        field("vouchers", self.vouchers);
    }
};

struct Forget {
    static constexpr auto kind = "forget";

    QStringList subjects;

    static void fields(auto& self, auto&& field) { field("subjects", self.subjects); }
};

// One pupil's play: a baseline for a pupil's device, or a batch for a teacher's. A request has neither.
struct Loan {
    QString id;
    QString token = {};
    QString baseline = {};
    QJsonValue batch = {};

    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("token", self.token);
        field("baseline", self.baseline);
        field("batch", self.batch);
    }
};

struct Refresh {
    static constexpr auto kind = "refresh";

    QList<Loan> held;
    // Otherwise a baseline that is a few seconds old will do.
    bool exact = false;
    // A teacher's device wants baselines too, for pupils whose every answer it does not need.
    bool summaries = false;

    static void fields(auto& self, auto&& field) {
        field("held", self.held);
        field("exact", self.exact);
        field("summaries", self.summaries);
    }
};

struct Refreshed {
    static constexpr auto kind = "refreshed";

    QList<Loan> loans;
    // How many of those asked about are now up to date. The device asks again for the rest.
    int done = 0;

    static void fields(auto& self, auto&& field) {
        field("loans", self.loans);
        field("done", self.done);
    }
};

// A word of the live lesson, which the hub passes on unread. A pupil's device reaches only teachers'.
struct Live {
    static constexpr auto kind = "live";

    // Empty when a device has gone.
    QJsonObject body;
    // Only devices that have this class hear it. A teacher's that has them all may name none.
    QString classId = {};
    // Keys of devices. With none, it is for all.
    QStringList to = {};
    // The hub fills these in. The key is empty for the hub's own app.
    QString from = {};
    Role role = Role::Pupil;
    // For the hub itself: a game is under way on the device.
    bool busy = false;

    static void fields(auto& self, auto&& field) {
        field("body", self.body);
        field("class", self.classId);
        field("to", self.to);
        field("from", self.from);
        field("role", self.role);
        field("busy", self.busy);
    }
};

// What someone has done at a teacher's device, for a server's audit log. The hub sends it back once it is
// there.
struct Act {
    static constexpr auto kind = "act";

    bool exported = false;
    // The page that was seen, or the kind of file.
    QString what = {};
    // The ids of a pupil or a class. With none, it is of all that the device has.
    QStringList subjects = {};
    // The device's own name for this report.
    QString id = {};
    // How long it waited for the line. The two clocks need not agree.
    int minutesAgo = 0;

    bool operator==(const Act&) const = default;

    static void fields(auto& self, auto&& field) {
        field("exported", self.exported);
        field("what", self.what);
        field("subjects", self.subjects);
        field("id", self.id);
        field("minutesAgo", self.minutesAgo);
    }
};

using Message = std::variant<Hello, Waiting, Welcome, Rulings, Refused, Begin, Holding, Upload, Stored,
                             Download, Taken, HandBack, Forget, Refresh, Refreshed, Live, Act>;

QByteArray encoded(const Message& message);
std::optional<Message> messageIn(const QByteArray& bytes);

} // namespace numberyard::sync
