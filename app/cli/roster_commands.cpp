#include "app/cli/roster_commands.h"

#include "app/cli/class_list.h"
#include "app/cli/records.h"
#include "school/records_words.h"
#include "school/roster/listing_words.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

Output listing(const QList<roster::Entry>& pupils, bool withClasses = false) {
    QStringList lines;
    QJsonArray json;
    for (const roster::Entry& pupil : pupils) {
        lines << (pupil.given + u'\t' + pupil.family).trimmed();
        QJsonObject fields{{u"given"_s, pupil.given}, {u"family"_s, pupil.family}};
        if (withClasses)
            fields[u"class"_s] = pupil.className;
        json << fields;
    }
    return {lines.join(u'\n'), json};
}

Output preview(const Arguments& arguments) {
    const ClassList list(arguments);
    if (arguments.has(u"left-out"_s))
        return list.leftOut();
    Output output = listing(list.pupils());
    output.notes = list.notes();
    return output;
}

// Those that are wanted, each with the class that they go into.
QList<roster::Entry> placed(const ClassList& list, const Arguments& arguments) {
    QList<roster::Entry> entries = list.pupils();
    if (arguments.has(u"only"_s)) {
        const QString only = arguments.text(u"only"_s).simplified();
        entries.removeIf([&](const roster::Entry& entry) { return !isSameClassName(entry.className, only); });
        if (entries.isEmpty())
            throw BadInput(u"The list has nobody in a class \"%1\"."_s.arg(only));
    }
    if (!arguments.has(u"class"_s) && list.listing.classes().isEmpty())
        throw BadInput(
            u"The list names no classes. Name the class with --class, or the column with --classes."_s);
    for (roster::Entry& entry : entries) {
        if (arguments.has(u"class"_s))
            entry.className = className(arguments);
        else if (entry.className.isEmpty())
            entry.className = roster::nameOfNoClass();
    }
    return entries;
}

Output importList(const Arguments& arguments) {
    const ClassList file(arguments);
    const QList<roster::Entry> entries = placed(file, arguments);
    QList<Listed> list;
    QStringList classes;
    for (const roster::Entry& entry : entries) {
        list << Listed{{.id = {}, .given = entry.given, .family = entry.family, .schoolId = entry.id},
                       entry.className};
        classes << entry.className;
    }
    classes.removeDuplicates();
    return withSchool(arguments, Folder::MadeIfNeeded, [&](OpenSchool& open) -> Output {
        const Enrolment enrolment = open.school.enrolmentOf(list);
        const bool trial = arguments.has(u"dry-run"_s);
        const int doubtful = trial ? 0 : open.school.enrol(enrolment);
        open.insistSaved();
        QString text = u"Pupils added to %1: %2. Already there: %3. Moved from another class: %4."_s.arg(
            classes.join(u", "_s), QString::number(enrolment.added),
            QString::number(list.size() - enrolment.added - enrolment.moves.size()),
            QString::number(enrolment.moves.size()));
        if (trial)
            text.prepend(u"Nothing has changed. An import would give:\n"_s);
        if (doubtful > 0)
            text +=
                u"\nAdded, but perhaps here already under another name, id or class: %1. A teacher decides, "
                "under Move data."_s.arg(doubtful);
        QStringList notes = file.notes();
        for (const auto& [name, from, to] : enrolment.moves)
            notes << u"%1 moves from %2 to %3."_s.arg(name, from, to);
        Output output{text, listing(entries, !arguments.has(u"class"_s)).json, {}, notes};
        if (!trial)
            open.guardClasses(output);
        return output;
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
                u"Several pupils have that name or id. Give the other, or erase in the teacher's area."_s);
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
        {u"roster preview"_s, u"FILE"_s, u"Show the pupils in a class list, and keep nothing"_s,
         listOptions() << QCommandLineOption(u"left-out"_s, u"Show the rows that give no pupil instead"_s),
         preview},
        {u"roster import"_s, u"FILE"_s,
         u"Add a list's pupils to the classes that it names, or all to one; new classes are made"_s,
         listOptions() +
             QList<QCommandLineOption>{
                 classOption(),
                 {u"only"_s, u"Only this one of the classes in the list"_s, u"NAME"_s},
                 {u"dry-run"_s, u"Say who would be added and moved, and change nothing"_s},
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
