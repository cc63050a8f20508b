#include "school/register.h"

#include "platform/host/alphabet/alphabet.h"

#include <QCoreApplication>
#include <QTextBoundaryFinder>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

// The last that was said of each field, under any of one pupil's or class's ids.
class Edits {
public:
    Edits(const RegisterFacts& facts, const QStringList& ids) {
        for (const QString& id : ids) {
            for (const auto& [field, said] : facts.entries.at(id).edits) {
                if (RegisterFacts::Said& last = m_last[field]; said.order > last.order)
                    last = said;
            }
        }
    }

    [[nodiscard]] QJsonValue value(const QString& field, const QJsonValue& otherwise = {}) const {
        const auto found = m_last.find(field);
        return found == m_last.end() ? otherwise : found->second.value;
    }

    // What follows the prefix, in each field that has it and is switched on.
    [[nodiscard]] QStringList switchedOn(QLatin1StringView prefix) const {
        QStringList names;
        for (const auto& [field, said] : m_last) {
            if (field.startsWith(prefix) && said.value.toBool())
                names << field.mid(prefix.size());
        }
        return names;
    }

private:
    std::map<QString, RegisterFacts::Said> m_last;
};

QString classKey(const QString& name) {
    return name.simplified().normalized(QString::NormalizationForm_KC).toCaseFolded();
}

QString classNameOf(const RegisterFacts& facts, const QStringList& ids) {
    return Edits(facts, ids)
        .value(fields::name, facts.entries.at(ids.first()).listing[fields::name])
        .toString();
}

// An edit beats every enrolment, so a list that is imported late undoes none.
Pupil pupilOf(const RegisterFacts& facts, const Identity& child) {
    const Edits edits(facts, child.ids);
    const QJsonObject& listing = facts.entries.at(child.ids.first()).listing;
    const QJsonValue naming = edits.value(fields::name, listing);
    QString schoolId;
    for (const QString& id : child.ids) {
        if (const QString listed = facts.entries.at(id).listing[fields::schoolId].toString();
            !listed.isEmpty())
            schoolId = listed;
    }
    Pupil pupil{.id = child.ids.first(),
                .given = naming["given"_L1].toString(),
                .family = naming["family"_L1].toString(),
                .picture = edits.value(fields::picture, listing[fields::picture]).toString(),
                .classId = child.classId,
                .schoolId = schoolId,
                .ids = child.ids};
    static const QStringList pictures = pupilPictures();
    if (!pictures.contains(pupil.picture))
        pupil.picture = pictures.first();
    const QStringList supports = edits.switchedOn(fields::support);
    Supports::fields(pupil.supports,
                     [&](const char* name, bool& on) { on = supports.contains(QLatin1StringView(name)); });
    return pupil;
}

QString initialOf(const QString& name) {
    return name.left(
        std::max<qsizetype>(0, QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, name).toNextBoundary()));
}

void giveShortNames(QList<Pupil>& pupils) {
    const auto withInitial = [](const Pupil& pupil) {
        return (pupil.given + u' ' + initialOf(pupil.family)).trimmed();
    };
    QHash<std::pair<QString, QString>, int> givens;
    QHash<std::pair<QString, QString>, int> initials;
    for (const Pupil& pupil : std::as_const(pupils)) {
        ++givens[{pupil.classId, pupil.given}];
        ++initials[{pupil.classId, withInitial(pupil)}];
    }
    for (Pupil& pupil : pupils) {
        if (!pupil.given.isEmpty() && givens.value({pupil.classId, pupil.given}) == 1)
            pupil.shortName = pupil.given;
        else if (!pupil.given.isEmpty() && initials.value({pupil.classId, withInitial(pupil)}) == 1)
            pupil.shortName = withInitial(pupil);
        else
            pupil.shortName = pupil.fullName();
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

} // namespace

Register Register::of(const RegisterFacts& facts) {
    Register book;
    book.classes = classesIn(facts);
    sortByName(book.classes, &SchoolClass::name);
    QHash<QString, QString> classIds;
    for (const SchoolClass& each : std::as_const(book.classes)) {
        for (const QString& id : each.ids)
            classIds[id] = each.id;
    }
    book.identities = identitiesIn(facts, classIds);
    for (const Identity& child : std::as_const(book.identities))
        book.pupils << pupilOf(facts, child);
    sortByName(book.pupils, &Pupil::fullName);
    giveShortNames(book.pupils);
    for (qsizetype place = 0; place < book.pupils.size(); ++place) {
        for (const QString& id : book.pupils.at(place).ids)
            book.m_places[id] = place;
    }
    if (std::ranges::count(book.pupils, QString(), &Pupil::classId) > 0)
        book.classes << SchoolClass{{}, QCoreApplication::translate("School", "No class")};
    return book;
}

QList<SchoolClass> classesIn(const RegisterFacts& facts) {
    std::map<int, QString> byOrder;
    for (auto each = facts.entries.lower_bound(classPrefix);
         each != facts.entries.end() && each->first.startsWith(classPrefix); ++each) {
        if (each->second.order > 0)
            byOrder[each->second.order] = each->first;
    }
    QMap<QString, QStringList> byName;
    for (const auto& [order, id] : byOrder)
        byName[classKey(classNameOf(facts, {id}))] << id;
    QList<SchoolClass> classes;
    for (const QStringList& ids : std::as_const(byName)) {
        const Edits edits(facts, ids);
        classes << SchoolClass{ids.first(),
                               classNameOf(facts, ids),
                               edits.switchedOn(fields::hide),
                               edits.value(fields::pace).toString(),
                               edits.value(fields::lesson).toString(),
                               ids};
    }
    return classes;
}

bool isSameClassName(const QString& one, const QString& other) {
    return classKey(one) == classKey(other);
}

QJsonObject namingOf(const QString& given, const QString& family) {
    return {{u"given"_s, given}, {u"family"_s, family}};
}

} // namespace numberyard
