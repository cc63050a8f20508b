#include "app/server/commands.h"
#include "app/server/opening.h"
#include "server/forgetting.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace numberyard::server {
namespace {

QJsonObject jsonOfSchool(const QString& name, const Listing& listing) {
    return {
        {u"name"_s, name},
        {u"school"_s, sync::schoolOf(listing.hub)},
        {u"retentionDays"_s, listing.retentionDays > 0 ? QJsonValue(listing.retentionDays) : QJsonValue()}};
}

QString retentionText(int days) {
    return days > 0 ? u"Leavers are erased after %1 days."_s.arg(days)
                    : u"Leavers are kept until a teacher erases them."_s;
}

Output listSchools(const Arguments& arguments) {
    QStringList lines;
    QJsonArray json;
    for (const auto& [name, listing] : schoolsIn(storageFor(arguments), cli::Folder::Existing)) {
        lines << name.leftJustified(24) + u' ' + retentionText(listing.retentionDays);
        json << jsonOfSchool(name, listing);
    }
    return {lines.join(u'\n'), json};
}

Output addSchool(const Arguments& arguments) {
    const QString name = arguments.subject().toLower();
    if (!Storage::isSchoolName(name))
        throw BadInput(
            u"Give a short name for the school: a letter from a to z, and then up to 39 letters, digits or hyphens."_s);
    const Storage storage = storageFor(arguments);
    if (storage.schools().contains(name))
        throw BadInput(u"There is a school \"%1\" already."_s.arg(name));
    // Or records that numberyard-cli has put there would never be served.
    if (storage.schools().empty() && !DeviceFolder::allIn(storage.folderOf(Storage::firstSchool)).isEmpty())
        storage.add(Storage::firstSchool);
    storage.add(name);
    return {u"Added the school %1."_s.arg(name), jsonOfSchool(name, storage.schools()[name])};
}

Output removeSchool(const Arguments& arguments) {
    const Storage storage = storageFor(arguments);
    const QString name = arguments.subject().toLower();
    if (!schoolsIn(storage, cli::Folder::Existing).contains(name))
        throw BadInput(u"There is no school \"%1\". See numberyard-server schools list."_s.arg(name));
    OpenHosted open(storage, name);
    if (!open.school.classes().isEmpty())
        throw BadInput(
            u"That school still has classes or leavers. Its head erases them first, so that its devices forget them too."_s);
    storage.onDirectory([&](sync::Keyring& directory) { directory.remove<Listing>(name); });
    open.wipe();
    return {u"The school %1 is gone, with its accounts, devices and audit log."_s.arg(name),
            QJsonObject{{u"name"_s, name}}};
}

Output setRetention(const Arguments& arguments) {
    constexpr int fewestDays = 30;
    const bool never = arguments.subject() == "none"_L1;
    const int days = arguments.subject().toInt();
    if (!never && (days < fewestDays || days > 36500))
        throw BadInput(u"Give a number of days from %1 to 36500, or none."_s.arg(fewestDays));
    const Storage storage = storageFor(arguments);
    Listings schools = schoolsIn(storage, cli::Folder::MadeIfNeeded);
    const QString name = schoolFor(arguments, schools);
    schools[name].retentionDays = days;
    OpenHosted open(storage, name);
    storage.onDirectory([&](sync::Keyring& directory) { directory.put(schools[name], name); });
    open.note(sync::Deed::Verb::Ran, "retention "_L1 + arguments.subject());
    std::optional<int> erased = 0;
    if (!never)
        applyRetention(open.school, days, &open.school, [&](std::optional<int> count) { erased = count; });
    open.insistSaved();
    open.remember(schools[name].hub);
    if (!erased)
        throw BadInput(
            u"The period is set, but the records cannot be used just now. A running server applies it each day."_s);
    QJsonObject json = jsonOfSchool(name, schools[name]);
    json["erased"_L1] = *erased;
    return {retentionText(days) + u" Erased now: %1."_s.arg(*erased), json};
}

} // namespace

QList<cli::Command> schoolCommands() {
    return {{u"schools list"_s, {}, u"List the schools"_s, {}, listSchools},
            {u"schools add"_s,
             u"NAME"_s,
             u"Add a school, by the short name that its staff type to sign in"_s,
             {},
             addSchool},
            {u"schools remove"_s, u"NAME"_s, u"Delete a school that has no pupils left"_s, {}, removeSchool},
            {u"retention"_s,
             u"DAYS|none"_s,
             u"Erase leavers, and the audit log, once they are so many days old"_s,
             {schoolOption()},
             setRetention}};
}

} // namespace numberyard::server
