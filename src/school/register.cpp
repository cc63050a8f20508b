#include "school/register.h"

#include "platform/host/alphabet/alphabet.h"
#include "school/edits.h"
#include "school/plan.h"
#include "school/telling_apart.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

QString classNameOf(const RegisterFacts& facts, const QStringList& ids) {
    return Edits(facts, ids)
        .value(fields::name, facts.entries.at(ids.first()).listing[fields::name])
        .toString();
}

// An edit beats every enrolment, so a list that is imported late undoes none.
Pupil pupilOf(const RegisterFacts& facts, const Identity& child, const Edits& edits) {
    const QJsonObject& listing = facts.entries.at(child.ids.first()).listing;
    const QJsonValue naming = edits.value(fields::name, listing);
    QString schoolId;
    for (const QString& id : child.ids) {
        if (const RegisterFacts::Entry& entry = facts.entries.at(id); !entry.schoolIds.isEmpty())
            schoolId = entry.listing[fields::schoolId].toString();
    }
    Pupil pupil{.id = child.ids.first(),
                .given = naming["given"_L1].toString(),
                .family = naming["family"_L1].toString(),
                .classId = child.classId,
                .schoolId = schoolId,
                .ids = child.ids};
    pupil.assignments = assignmentsIn(edits, pupil.id);
    pupil.card = edits.value(fields::card).toString();
    const QStringList supports = edits.switchedOn(fields::support);
    Supports::fields(pupil.supports,
                     [&](const char* name, bool& on) { on = supports.contains(QLatin1StringView(name)); });
    return pupil;
}

// Only the groups of the class that they are in.
void putInGroups(Pupil& pupil, const Edits& edits, Register& book) {
    for (const QString& group : edits.switchedOn(fields::member)) {
        if (std::ranges::count(book.schoolClass(pupil.classId).groups, group, &Group::id) > 0)
            pupil.groups << group;
        else
            book.unsettled += editsOf(pupil.ids, fields::member + group, false);
    }
}

template <typename Item, typename Name>
void sortByName(QList<Item>& items, Name name) {
    QStringList names;
    for (const Item& item : std::as_const(items))
        names << std::invoke(name, item);
    QList<Item> sorted;
    for (const qsizetype place : host::alphabeticalOrder(names))
        sorted << std::move(items[place]);
    items = sorted;
}

SchoolClass classOf(const RegisterFacts& facts, const QStringList& ids) {
    const Edits edits(facts, ids);
    SchoolClass made{.id = ids.first(),
                     .name = classNameOf(facts, ids),
                     .hidden = edits.switchedOn(fields::hide),
                     .pace = edits.value(fields::pace).toString(),
                     .lesson = edits.value(fields::lesson).toString(),
                     .ids = ids,
                     .assignments = assignmentsIn(edits),
                     .hasPasswords = edits.value(fields::passwords).toBool()};
    const Edits labels(facts, labelsOf(ids));
    const QStringList groups = edits.switchedOn(fields::group);
    for (const QString& id : groups)
        made.groups << Group{id, labels.value(fields::label + id).toString()};
    if (groups.size() > 1)
        sortByName(made.groups, &Group::name);
    made.assignments.removeIf(
        [&](const Assignment& each) { return !each.group.isEmpty() && !groups.contains(each.group); });
    return made;
}

// In the order that they were made.
QStringList makingsIn(const RegisterFacts& facts) {
    QMap<int, QString> byOrder;
    for (auto each = facts.entries.lower_bound(classPrefix);
         each != facts.entries.end() && each->first.startsWith(classPrefix); ++each) {
        if (each->second.order > 0)
            byOrder[each->second.order] = each->first;
    }
    return byOrder.values();
}

} // namespace

Register Register::of(const RegisterFacts& facts) {
    Register book;
    book.classes = classesIn(facts);
    sortByName(book.classes, &SchoolClass::name);
    QHash<QString, QString> classIds;
    for (qsizetype place = 0; place < book.classes.size(); ++place) {
        for (const QString& id : book.classes.at(place).ids) {
            classIds[id] = book.classes.at(place).id;
            book.m_classPlaces[id] = place;
        }
    }
    for (const QString& id : makingsIn(facts)) {
        if (!classIds.contains(id))
            book.closed[id] = facts.entries.at(id).className();
    }
    book.identities = identitiesIn(facts, classIds);
    QList<Wishes> wishes;
    for (const Identity& child : std::as_const(book.identities)) {
        for (const QString& id : child.ids)
            book.m_identityPlaces[id] = book.pupils.size();
        const Edits edits(facts, child.ids);
        book.pupils << pupilOf(facts, child, edits);
        putInGroups(book.pupils.last(), edits, book);
        wishes << Wishes::of(facts, child, edits, classIds);
    }
    tellApart(book, wishes);
    sortByName(book.pupils, &Pupil::fullName);
    for (qsizetype place = 0; place < book.pupils.size(); ++place) {
        for (const QString& id : book.pupils.at(place).ids)
            book.m_places[id] = place;
    }
    if (std::ranges::count(book.pupils, QString(), &Pupil::classId) > 0)
        book.classes << SchoolClass{{}, QCoreApplication::translate("School", "Leavers")};
    return book;
}

QList<SchoolClass> classesIn(const RegisterFacts& facts) {
    QMap<QString, QStringList> byName;
    for (const QString& id : makingsIn(facts)) {
        if (const RegisterFacts::Entry& entry = facts.entries.at(id); entry.isOpen())
            byName[classKey(entry.className())] << id;
    }
    QList<SchoolClass> classes;
    for (const QStringList& ids : std::as_const(byName))
        classes << classOf(facts, ids);
    return classes;
}

QStringList labelsOf(QStringList classIds) {
    for (QString& id : classIds)
        id += labelsSuffix;
    return classIds;
}

QJsonObject namingOf(const QString& given, const QString& family) {
    return {{u"given"_s, given}, {u"family"_s, family}};
}

} // namespace numberyard
