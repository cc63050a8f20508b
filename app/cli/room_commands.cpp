#include "app/cli/room_commands.h"

#include "app/cli/records.h"
#include "school/policy/policy.h"
#include "sync/device/member_words.h"
#include "sync/hub/admissions.h"

#include <QEventLoop>

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

using sync::Member;
using sync::Membership;

// Long enough to find a hub that has moved.
constexpr int patienceMs = 5000;

struct Known {
    sync::KeyPair keys;
    std::optional<Membership> membership;
    bool hosts = false;
};

Known knownTo(OpenSchool& open) {
    return onKeyring(open.records, open.executors, [](sync::Keyring& keyring) {
        return Known{keyring.ownKeys(), keyring.find<Membership>(),
                     keyring.find<sync::Hosting>().value_or(sync::Hosting{}).open};
    });
}

Member::Setup setupFor(const Known& known, const Membership& membership) {
    const Policy policy = Policy::find();
    if (!policy.rooms)
        throw BadInput(u"This machine's policy allows no rooms."_s);
    return {known.keys, membership, policy.deviceName, policy.roomAt};
}

// It throws if the hub refuses, or stays out of reach.
void awaitMember(const Member& member, const std::function<bool()>& isDone) {
    using enum Member::State;
    const bool mayHaveMoved =
        !sync::Address::parse(member.membership().address).value_or(sync::Address{}).isLoopback();
    QEventLoop loop;
    QTimer patience;
    patience.setSingleShot(true);
    QObject::connect(&patience, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(&member, &Member::changed, &loop, [&] {
        const Member::State state = member.state();
        if (state == Joined || member.exchange())
            patience.stop();
        else if (!patience.isActive())
            patience.start(mayHaveMoved && (state == Unreachable || state == WrongHub) ? patienceMs : 0);
        if (state == Joined && isDone())
            loop.quit();
    });
    if (member.state() != Removed)
        loop.exec();
    if (member.state() != Joined || !isDone())
        throw BadInput(textOf(member.state(), member.membership()));
}

Output joinHub(const Arguments& arguments) {
    if (arguments.subject().isEmpty())
        throw BadInput(u"Give the invitation."_s);
    const std::optional<sync::Invitation> invitation = sync::Invitation::parse(arguments.subject());
    if (!invitation)
        throw BadInput(
            u"That is not a whole invitation. One begins with numberyard:1: and ends with an address."_s);
    return withSchool(arguments, Folder::MadeIfNeeded, [&](OpenSchool& open) -> Output {
        const Known known = knownTo(open);
        if (known.hosts || known.keys.id() == invitation->hub)
            throw BadInput(u"These records are a room's or a server's own, so they cannot join one."_s);
        Member::Setup setup = setupFor(known, Membership::of(*invitation, known.membership));
        setup.exchanges = false;
        const Member member(open.school, setup);
        awaitMember(member, [] { return true; });
        const QString school = sync::schoolOf(invitation->hub);
        const QString role = snapshot::textOf(member.membership().grant.role);
        return {u"Joined the school %1 as a %2's device."_s.arg(school, role),
                QJsonObject{{u"school"_s, school}, {u"role"_s, role}}};
    });
}

Output syncWithHub(const Arguments& arguments) {
    return withSchool(arguments, Folder::Existing, [](OpenSchool& open) -> Output {
        const Known known = knownTo(open);
        if (!known.membership)
            throw BadInput(
                u"These records have not joined a room or a server. See numberyard-cli join --help."_s);
        const Member member(open.school, setupFor(known, *known.membership));
        QObject::connect(&member, &Member::caughtUp, &member, [&] {
            for (const SchoolClass& each : open.school.classes())
                member.exchange()->refresh(open.school.pupilsOf(each.id), true);
        });
        awaitMember(member, [&] { return member.exchange() && member.exchange()->isSettled(); });
        const sync::Exchange& exchange = *member.exchange();
        Output output{u"Sent: %1. Received: %2."_s.arg(exchange.sent()).arg(exchange.received()),
                      QJsonObject{{u"sent"_s, exchange.sent()}, {u"received"_s, exchange.received()}}};
        if (exchange.hasOwnChanges())
            output.notes << sync::ownChangesText();
        if (member.membership().grant.role == sync::Role::Teacher)
            open.guardClasses(output);
        return output;
    });
}

} // namespace

QList<Command> roomCommands() {
    return {{u"join"_s, u"INVITATION"_s, u"Join a room or a school's server"_s, {dataDirOption()}, joinHub},
            {u"sync"_s,
             {},
             u"Send what the hub lacks, and take what this device lacks"_s,
             {dataDirOption()},
             syncWithHub}};
}

} // namespace numberyard::cli
