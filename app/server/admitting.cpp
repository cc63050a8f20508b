#include "app/server/commands.h"
#include "app/server/opening.h"
#include "sync/calling.h"
#include "sync/hub/rulings.h"
#include "sync/wire/discovery.h"

#include <QDateTime>

using namespace Qt::StringLiterals;

namespace numberyard::server {
namespace {

using sync::Keyring;

// Where the hub last listened, as a device would call it.
sync::Address lastAddressOf(const Storage& storage) {
    sync::Hosting hosting;
    storage.onDirectory(
        [&](Keyring& directory) { hosting = directory.find<sync::Hosting>().value_or(hosting); });
    sync::Address address = sync::Address::parse(hosting.address).value_or(sync::Address{u"127.0.0.1"_s});
    if (address.isWildcard())
        address.host = sync::localHosts().value(0, u"127.0.0.1"_s);
    return address;
}

Output invite(const Arguments& arguments) {
    if (!arguments.has(u"role"_s))
        throw BadInput(u"Say whose devices it is for, with --role pupil or --role teacher."_s);
    const auto role = arguments.choice<sync::Role>(u"role"_s);
    const auto days = static_cast<Time>(arguments.whole(u"days"_s, 1, 400));
    const std::optional<sync::Address> address = sync::Address::parse(arguments.text(u"address"_s));
    if (arguments.has(u"address"_s) && (!address || address->port == 0 || address->isWildcard()))
        throw BadInput(u"--address must be a HOST:PORT that devices can call, not \"%1\"."_s.arg(
            arguments.text(u"address"_s)));
    return withHosted(arguments, cli::Folder::MadeIfNeeded, [&](OpenHosted& open) -> Output {
        const sync::Grant grant{role, open.classesFor(arguments)};
        const sync::Address called = address ? *address : lastAddressOf(storageFor(arguments));
        const Time now = open.records.now();
        const Time expires = now + (days * oneDay);
        const sync::Invitation invitation =
            cli::onKeyring(open.records, open.executors, [&](Keyring& keyring) {
                return sync::invite(keyring, grant, called, now, expires);
            });
        open.note(sync::Deed::Verb::Ran, "invite --role "_L1 + snapshot::textOf(role), grant.classes);
        return {invitation.text(),
                QJsonObject{{u"invitation"_s, invitation.text()}, {u"expires"_s, dateOf(expires)}}};
    });
}

Output withdraw(const Arguments& arguments) {
    const std::optional<sync::Invitation> invitation = sync::Invitation::parse(arguments.subject());
    if (arguments.has(u"all"_s) ? !arguments.subject().isEmpty() : !invitation)
        throw BadInput(u"Give the whole invitation, or else --all."_s);
    return withHosted(arguments, cli::Folder::Existing, [&](OpenHosted& open) -> Output {
        const int count = open.rule([&](Keyring& keyring) {
            return sync::withdraw(keyring, invitation ? invitation->secret : QString());
        });
        if (invitation && count == 0)
            throw BadInput(u"That invitation is not this hub's, or has been withdrawn already."_s);
        open.note(sync::Deed::Verb::Ran, u"withdraw"_s);
        return {u"Invitations withdrawn: %1. Devices that have joined stay."_s.arg(count),
                QJsonObject{{u"withdrawn"_s, count}}};
    });
}

Output listDevices(const Arguments& arguments) {
    return withHosted(arguments, cli::Folder::Existing, [](OpenHosted& open) -> Output {
        int erasures = 0;
        sync::askJournal(open.records, &open.records, sync::erasuresIn,
                         [&](std::optional<int> count) { erasures = count.value_or(0); });
        auto [admissions, contacts] = open.rule([](Keyring& keyring) {
            return std::pair(keyring.all<sync::Admission>(), keyring.all<sync::Contact>());
        });
        std::map<int, QJsonObject> devices;
        for (const auto& [key, admission] : admissions) {
            const sync::Contact& contact = contacts[key];
            if (!admission.removed)
                devices[admission.number] = {
                    {u"number"_s, admission.number},
                    {u"name"_s, contact.name},
                    {u"role"_s, snapshot::textOf(admission.grant.role)},
                    {u"version"_s, contact.version},
                    {u"lastContact"_s,
                     contact.time == 0 ? QJsonValue() : dateOf(static_cast<Time>(contact.time))},
                    {u"hasErasures"_s, contact.erasures >= erasures}};
        }
        QStringList lines;
        QJsonArray json;
        for (const auto& [number, device] : devices) {
            json << device;
            lines << u"%1 %2 %3 %4 %5 %6"_s
                         .arg(QString::number(number).leftJustified(4),
                              device["name"_L1].toString().leftJustified(20),
                              device["role"_L1].toString().leftJustified(8),
                              device["version"_L1].toString().leftJustified(8),
                              device["lastContact"_L1].toString(),
                              device["hasErasures"_L1].toBool() ? QString() : u"lacks an erasure"_s)
                         .trimmed();
        }
        return {lines.isEmpty() ? u"No device has joined."_s : lines.join(u'\n'), json};
    });
}

Output removeDevice(const Arguments& arguments) {
    const int number = arguments.subject().toInt();
    if (number <= 0)
        throw BadInput(u"Give the device's number. See numberyard-server devices."_s);
    return withHosted(arguments, cli::Folder::Existing, [&](OpenHosted& open) -> Output {
        const bool found = open.rule([&](Keyring& keyring) {
            return std::ranges::any_of(keyring.all<sync::Admission>(), [&](const auto& each) {
                return each.second.number == number && sync::dismiss(keyring, each.first, open.records.now());
            });
        });
        if (!found)
            throw BadInput(u"There is no device %1. See numberyard-server devices."_s.arg(number));
        open.note(sync::Deed::Verb::Ran, u"remove %1"_s.arg(number));
        return {u"Device %1 is removed. It forgets the school's records when it next calls."_s.arg(number),
                QJsonObject{{u"removed"_s, number}}};
    });
}

} // namespace

QList<cli::Command> admissionCommands() {
    return {{u"invite"_s,
             {},
             u"Make an invitation, which any number of devices may join by"_s,
             {{u"role"_s, u"Whose devices: pupil or teacher"_s, u"ROLE"_s},
              {u"class"_s, u"They get only this class. Repeat it for several"_s, u"NAME"_s},
              {u"address"_s, u"What they call; where the hub last listened, unless given"_s, u"HOST:PORT"_s},
              {u"days"_s, u"Until it expires"_s, u"N"_s, u"14"_s},
              schoolOption()},
             invite},
            {u"withdraw"_s,
             u"[INVITATION]"_s,
             u"Let no more devices join by an invitation"_s,
             {{u"all"_s, u"Every one"_s}, schoolOption()},
             withdraw},
            {u"devices"_s, {}, u"List the devices that have joined"_s, {schoolOption()}, listDevices},
            {u"remove"_s, u"NUMBER"_s, u"Refuse a device from now on"_s, {schoolOption()}, removeDevice}};
}

} // namespace numberyard::server
