#include "school/enrolment.h"

#include "base/tokens.h"
#include "records/names.h"
#include "school/edits.h"
#include "school/movers.h"

#include <list>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

// Gives the first picture that nobody in the class has, or else the one that fewest have.
class Pictures {
public:
    void note(const QString& picture) { ++m_owners[picture]; }

    QString take() {
        QString picture = *std::ranges::min_element(
            m_all, {}, [this](const QString& each) { return m_owners.value(each); });
        note(picture);
        return picture;
    }

private:
    QStringList m_all = pupilPictures();
    QHash<QString, int> m_owners;
};

constexpr int mostListsInAPeriod = 4;
// One link stops a join, and the rest only spare the teacher questions.
constexpr qsizetype mostLinks = 8;

// How the lists that one device imports within the same four weeks begin.
QString periodOf(const Importer& importer) {
    constexpr int days = 28;
    return importer.token + QString::number(importer.day / days) + u'-';
}

// What the classes of one list share.
struct Import {
    Register book;
    Importer importer;
    QString list = periodOf(importer) + randomToken();
    QSet<const Identity*> claimed = {};
    // Namesakes, any of whom a row may have meant.
    QSet<const Identity*> renewed = {};
    Enrolment result = {};
};

// For one class of a list.
class Enroller {
public:
    Enroller(Import& import, SchoolClass schoolClass)
        : m_book(import.book), m_importer(import.importer), m_list(import.list), m_claimed(import.claimed),
          m_renewed(import.renewed), m_result(import.result), m_class(std::move(schoolClass)) {
        if (m_class.ids.isEmpty()) {
            m_class.id = classPrefix + randomToken();
            m_class.ids << m_class.id;
            m_result.drafts << Draft{types::schoolClass, m_class.id, {{fields::name, m_class.name}}};
        }
        m_result.classIds << m_class.id;
        for (const Identity& child : m_book.identities) {
            for (const QString& id : child.schoolIds)
                m_bySchoolId[id] << &child;
            if (child.classId == m_class.id)
                admit(child);
            else if (hasLeftThisClass(child))
                m_leavers[nameKey(m_book.pupil(child.ids.first()).fullName())] << &child;
        }
    }

    void claimByIds(QList<Pupil> rows) {
        for (const Pupil& row : std::as_const(rows))
            ++m_rowsNamed[nameKey(row.fullName())];
        rows.removeIf([this](const Pupil& row) { return claimById(row); });
        m_unclaimed = rows;
    }

    // Once every class has claimed by id, so that no name takes a child who is moving to another.
    void enrolTheRest() {
        QList<Pupil> rows = m_unclaimed;
        for (const bool currentName : {true, false})
            rows.removeIf([&](const Pupil& row) { return claimByName(row, currentName); });
        rows.removeIf([this](const Pupil& row) { return claimLeaver(row); });
        for (const Identity* child : std::as_const(m_arrivals)) {
            for (const QString& name : child->names)
                partFromNamesakes(child->ids.first(), name, links::unsure);
        }
        for (const Pupil& row : std::as_const(rows))
            add(row, links::unsure);
    }

    // `state` is what is said of them and a namesake in the class who is not on the list.
    void add(const Pupil& row, const QString& state) {
        const QString id = pupilPrefix + randomToken();
        // Before the enrolment, so that no device has that without them.
        partFromNamesakes(id, nameKey(row.fullName()), state);
        m_result.drafts << enrolmentOf(id, row, m_pictures.take(), m_list);
        ++m_result.added;
        m_result.joiners << Enrolment::Newcomer{row.fullName(), m_class.name};
    }

private:
    [[nodiscard]] Draft enrolmentOf(const QString& id, const Pupil& row, const QString& picture,
                                    const QString& list) const {
        QJsonObject body = namingOf(row.given, row.family);
        body[fields::picture] = picture;
        body[fields::schoolClass] = m_class.ids.last();
        body[fields::schoolId] = row.schoolId;
        body["list"_L1] = list;
        return {types::enrolment, id, body};
    }

    // A row for a known child is an enrolment of its own. So the join can be undone, and an erasure made
    // earlier elsewhere does not take it. But a script that imports every night must not swell the journal.
    void enrolAgain(const Identity& child, const Pupil& row) { enrolAgain(child, row, m_list); }

    // Returns the new enrolment, or the child's latest if none is made.
    QString enrolAgain(const Identity& child, const Pupil& row, const QString& list) {
        const auto listsFrom = [&](const QString& prefix) {
            return std::ranges::count_if(child.lists,
                                         [&](const QString& each) { return each.startsWith(prefix); });
        };
        const bool repeated =
            listsFrom(m_importer.token) > 1 && child.classId == m_class.id &&
            (row.schoolId.isEmpty() || child.schoolIds.contains(row.schoolId.toCaseFolded()));
        if (repeated && listsFrom(periodOf(m_importer)) >= mostListsInAPeriod)
            return child.ids.last();
        QString id = pupilPrefix + randomToken();
        m_result.drafts << enrolmentOf(id, row, m_book.pupil(child.ids.first()).picture, list);
        for (const QString& earlier : repeated ? child.ids.last(1) : child.ids)
            m_result.drafts << linkOf(earlier, id, links::same);
        return id;
    }

    // Whose row is whose would be a guess. So each is enrolled as they already are, on a list of their own,
    // and stays as sure or unsure of being another child as before.
    void enrolNamesakesAgain(const QList<const Identity*>& namesakes) {
        QList<std::pair<const Identity*, QString>> done;
        for (const Identity* child : namesakes) {
            if (m_renewed.contains(child))
                continue;
            m_renewed << child;
            const QString id = enrolAgain(*child, m_book.pupil(child->ids.first()), m_list + randomToken());
            for (const auto& [other, otherId] : done.mid(0, id == child->ids.last() ? 0 : mostLinks))
                m_result.drafts << linkOf(id, otherId,
                                          child->isApartFrom(*other) ? links::apart : links::unsure);
            done.emplaceBack(child, id);
        }
    }

    void admit(const Identity& child) {
        for (const QString& name : child.names)
            m_classmates[name] << &child;
        m_pictures.note(m_book.pupil(child.ids.first()).picture);
    }

    [[nodiscard]] QList<const Identity*> childWithId(const QString& id) const {
        const auto found = std::ranges::find_if(
            m_book.identities, [&](const Identity& child) { return child.ids.contains(id); });
        return found == m_book.identities.end() ? QList<const Identity*>() : QList{&*found};
    }

    // Two lists may number their pupils alike, so the whole name must agree as well.
    bool claimById(const Pupil& row) {
        const QString key = nameKey(row.fullName());
        QList<const Identity*> known =
            row.id.isEmpty() ? m_bySchoolId.value(row.schoolId.toCaseFolded()) : childWithId(row.id);
        known.removeIf(
            [&](const Identity* child) { return !child->names.contains(key) || m_claimed.contains(child); });
        if (known.isEmpty())
            return false;
        const auto here = std::ranges::find(known, m_class.id, &Identity::classId);
        const Identity* child = here == known.end() ? known.last() : *here;
        m_claimed << child;
        enrolAgain(*child, row);
        if (child->classId == m_class.id)
            m_numberedAlike = true;
        else
            bringIn(child, row);
        return true;
    }

    [[nodiscard]] bool hasLeftThisClass(const Identity& child) const {
        if (!child.classId.isEmpty())
            return false;
        const QString last = child.lastClass();
        return m_class.ids.contains(last) ||
               (m_book.closed.contains(last) && isSameClassName(m_book.closed.value(last), m_class.name));
    }

    // By name, unless the row and the leaver have ids, which then differ.
    bool claimLeaver(const Pupil& row) {
        const QList<const Identity*> known = m_leavers.value(nameKey(row.fullName()));
        const auto found = std::ranges::find_if(known, [&](const Identity* child) {
            return !m_claimed.contains(child) && (row.schoolId.isEmpty() || child->schoolIds.isEmpty());
        });
        if (found == known.end())
            return false;
        m_claimed << *found;
        enrolAgain(**found, row);
        bringIn(*found, row);
        return true;
    }

    void bringIn(const Identity* child, const Pupil& row) {
        m_arrivals << child;
        admit(*child);
        m_result.drafts += editsOf(child->ids, fields::schoolClass, m_class.ids.last());
        const auto from = std::ranges::find(m_book.classes, child->classId, &SchoolClass::id);
        m_result.moves << Enrolment::Move{
            row.fullName(), from == m_book.classes.end() ? QString() : from->name, m_class.name};
    }

    bool claimByName(const Pupil& row, bool currentName) {
        const QString key = nameKey(row.fullName());
        const QList<const Identity*> namesakes = m_classmates.value(key);
        QList<const Identity*> known = namesakes;
        known.removeIf([&](const Identity* child) {
            // Another id means another child only on a list that numbers the others as the class does.
            const bool another = m_numberedAlike && !row.schoolId.isEmpty() && !child->schoolIds.isEmpty();
            return another || m_claimed.contains(child) ||
                   (currentName && nameKey(m_book.pupil(child->ids.first()).fullName()) != key);
        });
        if (known.isEmpty())
            return false;
        m_claimed << known.first();
        if (namesakes.size() == 1 && m_rowsNamed.value(key) == 1)
            enrolAgain(*known.first(), row);
        else
            enrolNamesakesAgain(known);
        return true;
    }

    void partFromNamesakes(const QString& id, const QString& key, const QString& state) {
        for (const Identity* namesake : m_classmates.value(key).mid(0, mostLinks)) {
            if (!namesake->ids.contains(id))
                m_result.drafts << linkOf(id, namesake->ids.last(),
                                          m_claimed.contains(namesake) ? links::apart : state);
        }
    }

    const Register& m_book;
    Importer m_importer;
    QString m_list;
    QSet<const Identity*>& m_claimed;
    QSet<const Identity*>& m_renewed;
    Enrolment& m_result;
    SchoolClass m_class;
    QList<Pupil> m_unclaimed;
    QHash<QString, QList<const Identity*>> m_bySchoolId;
    // By each of their names.
    QHash<QString, QList<const Identity*>> m_classmates;
    // Of this class, by the name that they have now.
    QHash<QString, QList<const Identity*>> m_leavers;
    QHash<QString, int> m_rowsNamed;
    QList<const Identity*> m_arrivals;
    bool m_numberedAlike = false;
    Pictures m_pictures;
};

using ClassList = std::pair<QString, QList<Pupil>>;

// Takes the enrolments that have this school id out of a child, as another child.
Identity partedFrom(Identity& child, const QString& schoolId, QList<Draft>& drafts) {
    Identity other = child;
    other.ids.removeIf([&](const QString& id) { return child.schoolIdOf.value(id) != schoolId; });
    other.schoolIds = {schoolId};
    child.ids.removeIf([&](const QString& id) { return other.ids.contains(id); });
    child.schoolIds.remove(schoolId);
    for (const QString& id : std::as_const(child.ids)) {
        for (const QString& otherId : std::as_const(other.ids))
            drafts << linkOf(id, otherId, links::apart);
    }
    return other;
}

// Namesakes who were joined as one child with two ids are two, once a list has a row for each id.
void partNamesakes(Import& import, const QList<ClassList>& lists) {
    QSet<std::pair<QString, QString>> rows;
    for (const ClassList& list : lists) {
        for (const Pupil& row : list.second)
            rows.insert({row.schoolId.toCaseFolded(), nameKey(row.fullName())});
    }
    QList<Identity> parted;
    for (Identity& child : import.book.identities) {
        QStringList listed = child.schoolIdOf.values();
        listed.removeDuplicates();
        listed.removeIf([&](const QString& id) {
            return std::ranges::none_of(child.names,
                                        [&](const QString& name) { return rows.contains({id, name}); });
        });
        for (const QString& id : listed.mid(1))
            parted << partedFrom(child, id, import.result.drafts);
    }
    import.book.identities += parted;
}

QList<Enrolment::Leaver> unlistedIn(const Import& import) {
    QSet<QString> listed;
    for (const Identity* child : import.claimed + import.renewed)
        listed << child->ids.first();
    QHash<QString, QList<Pupil>> byClass;
    for (const Pupil& pupil : import.book.pupils) {
        if (!pupil.classId.isEmpty() && !listed.contains(pupil.id))
            byClass[pupil.classId] << pupil;
    }
    QList<Enrolment::Leaver> unlisted;
    for (const SchoolClass& each : import.book.classes) {
        for (const Pupil& pupil : byClass.value(each.id))
            unlisted << Enrolment::Leaver{pupil.id, pupil.fullName(), each.name,
                                          import.result.classIds.contains(each.id)};
    }
    return unlisted;
}

Enrolment enrolmentOf(Import import, const QList<ClassList>& lists) {
    partNamesakes(import, lists);
    std::list<Enroller> enrollers;
    for (const ClassList& list : lists) {
        const auto known = std::ranges::find_if(import.book.classes, [&](const SchoolClass& each) {
            return !each.id.isEmpty() && isSameClassName(each.name, list.first);
        });
        enrollers
            .emplace_back(import, known == import.book.classes.end() ? SchoolClass{{}, list.first} : *known)
            .claimByIds(list.second);
    }
    for (Enroller& enroller : enrollers)
        enroller.enrolTheRest();
    import.result.unlisted = unlistedIn(import);
    return import.result;
}

} // namespace

QList<Enrolment::Leaver> Enrolment::leavers(Leaving leaving) const {
    QList<Leaver> found = leaving == Leaving::Nobody ? QList<Leaver>() : unlisted;
    if (leaving == Leaving::FromListedClasses || classIds.size() < 2)
        found.removeIf([](const Leaver& each) { return !each.classIsListed; });
    return found;
}

Enrolment Enrolment::of(const Register& book, const Importer& importer, const QList<Listed>& list) {
    QList<ClassList> lists;
    QHash<QString, qsizetype> places;
    for (const Listed& row : list) {
        if (!places.contains(row.className))
            places[row.className] =
                std::ranges::find_if(
                    lists,
                    [&](const ClassList& each) { return isSameClassName(each.first, row.className); }) -
                lists.begin();
        if (places[row.className] == lists.size())
            lists << ClassList{row.className, {}};
        lists[places[row.className]].second.emplace_back(row.pupil).id = row.takenFor;
    }
    Enrolment enrolment = enrolmentOf({book, importer}, lists);
    enrolment.likelyMovers = likelyMoversIn(book, list, enrolment);
    return enrolment;
}

Enrolment Enrolment::of(const Register& book, const Importer& importer, const QString& className,
                        const QList<Pupil>& list) {
    QList<Pupil> rows = list;
    for (Pupil& row : rows)
        row.id.clear();
    return enrolmentOf({book, importer}, {{className, rows}});
}

Enrolment Enrolment::ofNewcomer(const Register& book, const Importer& importer,
                                const SchoolClass& schoolClass, const Pupil& pupil) {
    Import import{book, importer};
    Enroller(import, schoolClass).add(pupil, links::apart);
    return import.result;
}

} // namespace numberyard
