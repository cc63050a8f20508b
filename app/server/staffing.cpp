#include "app/server/commands.h"
#include "app/server/opening.h"
#include "server/passwords.h"
#include "sync/hub/visits.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace numberyard::server {
namespace {

using sync::Staff;

QString accountFor(const Arguments& arguments) {
    QString name = passwords::nameIn(arguments.subject());
    if (name.isEmpty() || name.size() > 100)
        throw BadInput(u"Give the name that they sign in with, of up to 100 characters."_s);
    return name;
}

void giveClasses(Staff& staff, const Arguments& arguments, const OpenHosted& open) {
    staff.head = arguments.has(u"head"_s);
    if (staff.head == arguments.has(u"class"_s))
        throw BadInput(u"Give either --head, or --class for each of their classes."_s);
    staff.classes = open.classesFor(arguments);
}

// Returns it.
QString giveFirstPassword(Staff& staff) {
    QString password = passwords::madeUp();
    staff.password = passwords::hashOf(password);
    staff.firstPassword = true;
    if (staff.password.isEmpty())
        throw BadInput(u"There is not enough memory to hash a password."_s);
    return password;
}

Output handOver(const QString& name, const QString& password) {
    return {u"%1 signs in with %2, and then chooses a password of their own."_s.arg(name, password),
            QJsonObject{{u"name"_s, name}, {u"password"_s, password}}};
}

// Every change ends their sessions. A removed account stays, so that no restore can bring it back.
void changeAccount(OpenHosted& open, const QString& command, const QString& name, bool isNew,
                   const std::function<void(Staff&)>& change) {
    const bool done = open.rule([&](sync::Keyring& keyring) {
        const std::optional<Staff> known = keyring.find<Staff>(name);
        if (isNew == (known && !known->removed))
            return false;
        Staff staff = known.value_or(Staff{});
        change(staff);
        staff.revision = known ? known->revision + 1 : 0;
        keyring.put(staff, name);
        return true;
    });
    if (!done)
        throw BadInput((isNew ? u"%1 has an account already. See staff set and staff reset."_s
                              : u"%1 has no account. See numberyard-server staff list."_s)
                           .arg(name));
    open.note(sync::Deed::Verb::Ran, command + u' ' + name);
}

Output addStaff(const Arguments& arguments) {
    const QString name = accountFor(arguments);
    return withHosted(arguments, cli::Folder::MadeIfNeeded, [&](OpenHosted& open) {
        Staff made;
        giveClasses(made, arguments, open);
        const QString password = giveFirstPassword(made);
        changeAccount(open, u"staff add"_s, name, true, [&](Staff& staff) { staff = made; });
        return handOver(name, password);
    });
}

Output setStaff(const Arguments& arguments) {
    const QString name = accountFor(arguments);
    return withHosted(arguments, cli::Folder::Existing, [&](OpenHosted& open) -> Output {
        Staff wanted;
        giveClasses(wanted, arguments, open);
        changeAccount(open, u"staff set"_s, name, false, [&](Staff& staff) {
            staff.head = wanted.head;
            staff.classes = wanted.classes;
        });
        return {u"%1 has those classes from their next sign-in."_s.arg(name), QJsonObject{{u"name"_s, name}}};
    });
}

Output resetStaff(const Arguments& arguments) {
    const QString name = accountFor(arguments);
    return withHosted(arguments, cli::Folder::Existing, [&](OpenHosted& open) {
        Staff wanted;
        const QString password = giveFirstPassword(wanted);
        changeAccount(open, u"staff reset"_s, name, false, [&](Staff& staff) {
            staff.password = wanted.password;
            staff.firstPassword = true;
        });
        return handOver(name, password);
    });
}

Output removeStaff(const Arguments& arguments) {
    const QString name = accountFor(arguments);
    return withHosted(arguments, cli::Folder::Existing, [&](OpenHosted& open) -> Output {
        changeAccount(open, u"staff remove"_s, name, false, [](Staff& staff) { staff = {.removed = true}; });
        return {u"%1 is signed out, and cannot sign in again."_s.arg(name), QJsonObject{{u"name"_s, name}}};
    });
}

// As they are called now. The log itself holds only ids.
QStringList namesOfSubjects(const School& school, const QStringList& subjects) {
    QStringList names;
    for (const QString& id : subjects) {
        const auto entry = school.records().facts().entries.find(id);
        if (entry == school.records().facts().entries.end())
            names << u"%1 (erased)"_s.arg(id);
        else
            names << (id.startsWith(classPrefix) ? entry->second.className() : school.pupil(id).fullName());
    }
    names.removeDuplicates();
    return names;
}

Output listStaff(const Arguments& arguments) {
    return withHosted(arguments, cli::Folder::Existing, [](OpenHosted& open) -> Output {
        QStringList lines;
        QJsonArray json;
        for (const auto& [name, staff] :
             open.rule([](sync::Keyring& keyring) { return keyring.all<Staff>(); })) {
            if (staff.removed)
                continue;
            const QStringList classes = namesOfSubjects(open.school, staff.classes);
            lines << name.leftJustified(24) + u' ' + (staff.head ? u"head"_s : classes.join(u", "_s)) +
                         (staff.password.isEmpty() ? u" (changed since the backup: check it, and reset it)"_s
                                                   : QString());
            json << QJsonObject{{u"name"_s, name},
                                {u"head"_s, staff.head},
                                {u"classes"_s, QJsonArray::fromStringList(classes)},
                                {u"locked"_s, staff.password.isEmpty()}};
        }
        return {lines.isEmpty() ? u"There are no accounts."_s : lines.join(u'\n'), json};
    });
}

Output showAudit(const Arguments& arguments) {
    const auto days = static_cast<Time>(arguments.whole(u"days"_s, 1, 36500));
    return withHosted(arguments, cli::Folder::Existing, [days](OpenHosted& open) -> Output {
        QStringList lines;
        QJsonArray json;
        for (const auto& [id, deed] :
             open.rule([](sync::Keyring& keyring) { return keyring.all<sync::Deed>(); })) {
            if (std::cmp_less(deed.time, open.records.now() - (days * oneDay)))
                continue;
            const QString time = dateOf(static_cast<Time>(deed.time));
            const QString verb = snapshot::textOf(deed.verb);
            const QStringList whom = namesOfSubjects(open.school, deed.subjects);
            lines << QStringList{time, deed.who, verb, deed.what,
                                 whom.isEmpty() ? QString() : u'[' + whom.join(u", "_s) + u']'}
                         .join(u' ')
                         .simplified();
            json << QJsonObject{{u"time"_s, time},
                                {u"who"_s, deed.who},
                                {u"did"_s, verb},
                                {u"what"_s, deed.what},
                                {u"whom"_s, QJsonArray::fromStringList(whom)}};
        }
        open.note(sync::Deed::Verb::Saw, u"the audit log"_s);
        return {lines.isEmpty() ? u"Nothing has been logged in that time."_s : lines.join(u'\n'), json};
    });
}

} // namespace

QList<cli::Command> staffCommands() {
    const QList<QCommandLineOption> classes{
        {u"class"_s, u"A class that they teach. Repeat it for several"_s, u"NAME"_s},
        {u"head"_s, u"They have every class, and can add classes"_s},
        schoolOption()};
    return {
        {u"staff add"_s, u"NAME"_s, u"Make an account, and print its first password"_s, classes, addStaff},
        {u"staff set"_s, u"NAME"_s, u"Change which classes they have"_s, classes, setStaff},
        {u"staff reset"_s,
         u"NAME"_s,
         u"Replace a lost password, and print the new one"_s,
         {schoolOption()},
         resetStaff},
        {u"staff remove"_s,
         u"NAME"_s,
         u"Sign them out, and close their account"_s,
         {schoolOption()},
         removeStaff},
        {u"staff list"_s, {}, u"List the accounts"_s, {schoolOption()}, listStaff},
        {u"audit"_s,
         {},
         u"Show who saw, exported or erased what"_s,
         {{u"days"_s, u"How far back"_s, u"N"_s, u"30"_s}, schoolOption()},
         showAudit}};
}

} // namespace numberyard::server
