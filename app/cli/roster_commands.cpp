#include "app/cli/roster_commands.h"

#include "app/cli/records.h"
#include "roster/pupils.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

QList<roster::Entry> pupilsInFile(const QString& path) {
    if (path.isEmpty())
        throw BadInput(u"Name the class list: a CSV, text, .xlsx or .ods file."_s);
    try {
        const roster::Table table = roster::readFile(path);
        return roster::pupilsIn(table, roster::guessColumns(table));
    } catch (const roster::Refusal& refusal) {
        throw BadInput(refusal.text());
    }
}

Output listing(const QList<roster::Entry>& pupils) {
    QStringList lines;
    QJsonArray json;
    for (const roster::Entry& pupil : pupils) {
        lines << (pupil.given + u'\t' + pupil.family).trimmed();
        json << QJsonObject{{u"given"_s, pupil.given}, {u"family"_s, pupil.family}};
    }
    return {lines.join(u'\n'), json};
}

Output preview(const Arguments& arguments) {
    return listing(pupilsInFile(arguments.subject()));
}

Output importList(const Arguments& arguments) {
    const QString name = className(arguments);
    QList<roster::Entry> entries = pupilsInFile(arguments.subject());
    if (arguments.has(u"only"_s)) {
        const QString only = arguments.text(u"only"_s).simplified();
        entries.removeIf([&](const roster::Entry& entry) { return entry.className != only; });
        if (entries.isEmpty())
            throw BadInput(u"The list has nobody in a class \"%1\"."_s.arg(only));
    }
    QList<Pupil> list;
    for (const roster::Entry& entry : std::as_const(entries))
        list << Pupil{.id = {}, .given = entry.given, .family = entry.family, .schoolId = entry.id};
    const std::unique_ptr<Store> store = openRecords(arguments, Records::MadeIfNeeded);
    School school(*store);
    const int moved = school.enrolmentOf(name, list).moved;
    const int added = school.enrol(name, list);
    insistSaved(*store);
    return {u"Pupils added to %1: %2. Already there: %3. Moved from another class: %4."_s.arg(
                name, QString::number(added), QString::number(list.size() - added - moved),
                QString::number(moved)),
            listing(entries).json};
}

Output listClass(const Arguments& arguments) {
    const QString name = className(arguments);
    const std::unique_ptr<Store> store = openRecords(arguments, Records::Existing);
    const School school(*store);
    QList<roster::Entry> entries;
    for (const Pupil& pupil : school.pupilsAsListed(classNamed(school, name).id))
        entries << roster::Entry{pupil.given, pupil.family, {}, {}};
    return listing(entries);
}

} // namespace

QList<Command> rosterCommands() {
    return {
        {u"roster preview"_s, u"FILE"_s, u"Show the pupils in a class list, and keep nothing"_s, {}, preview},
        {u"roster import"_s,
         u"FILE"_s,
         u"Add a list's pupils to a class, which is made if it is new"_s,
         {classOption(),
          {u"only"_s, u"Only this one of the classes in the list"_s, u"NAME"_s},
          dataDirOption()},
         importList},
        {u"roster list"_s, {}, u"Show a class's pupils"_s, {classOption(), dataDirOption()}, listClass}};
}

} // namespace numberyard::cli
