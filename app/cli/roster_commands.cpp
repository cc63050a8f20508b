#include "app/cli/roster_commands.h"

#include "app/cli/records.h"
#include "roster/pupils.h"
#include "school/records_words.h"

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
    return withSchool(arguments, Folder::MadeIfNeeded, [&](OpenSchool& open) -> Output {
        const Enrolment enrolment = open.school.enrolmentOf(name, list);
        const int doubtful = open.school.enrol(enrolment);
        open.insistSaved();
        QString text = u"Pupils added to %1: %2. Already there: %3. Moved from another class: %4."_s.arg(
            name, QString::number(enrolment.added),
            QString::number(list.size() - enrolment.added - enrolment.moved),
            QString::number(enrolment.moved));
        if (doubtful > 0)
            text +=
                u"\nAdded, but perhaps here already under another name, id or class: %1. A teacher decides, "
                "under Move data."_s.arg(doubtful);
        return {text, listing(entries).json};
    });
}

Output listClass(const Arguments& arguments) {
    return withClass(arguments, [&](OpenSchool& open) {
        QList<roster::Entry> entries;
        for (const Pupil& pupil : open.school.pupilsAsListed(open.classFor(arguments).id))
            entries << roster::Entry{pupil.given, pupil.family, {}, {}};
        return listing(entries);
    });
}

Output erase(const Arguments& arguments) {
    return withClass(arguments, [&](OpenSchool& open) -> Output {
        const SchoolClass schoolClass = open.classFor(arguments);
        const QList<Pupil> pupils = open.pupilsFor(arguments);
        const bool one = arguments.has(u"pupil"_s);
        if (one && pupils.size() > 1)
            throw BadInput(
                u"Several pupils have that name. Give the school's id for it, or erase in the teacher's "
                "area."_s);
        one ? open.school.erase(pupils.first().id) : open.school.eraseClass(schoolClass.id);
        open.insistSaved();
        if (const auto trouble = open.records.status().find(Trouble::Kind::NotCleared))
            throw BadInput(u"Erased from the records. "_s + noticeOf(*trouble));
        return {one ? u"Erased %1."_s.arg(pupils.first().fullName())
                    : u"Erased %1. Pupils: %2."_s.arg(schoolClass.name, QString::number(pupils.size())),
                QJsonObject{{u"pupils"_s, pupils.size()}}};
    });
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
        {u"roster list"_s, {}, u"Show a class's pupils"_s, {classOption(), dataDirOption()}, listClass},
        {u"erase"_s,
         {},
         u"Erase a class and its pupils, or one pupil, for good"_s,
         {classOption(), pupilOption(), dataDirOption()},
         erase}};
}

} // namespace numberyard::cli
