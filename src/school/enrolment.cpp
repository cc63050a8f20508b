#include "school/enrolment.h"

#include "base/tokens.h"
#include "records/names.h"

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

class Enroller {
public:
    Enroller(const Register& book, QString importer, SchoolClass schoolClass)
        : m_book(book), m_importer(std::move(importer)), m_class(std::move(schoolClass)) {
        if (m_class.ids.isEmpty()) {
            m_class.id = classPrefix + randomToken();
            m_class.ids << m_class.id;
            result.drafts << Draft{types::schoolClass, m_class.id, {{fields::name, m_class.name}}};
        }
        result.classId = m_class.id;
        for (const Identity& child : book.identities) {
            for (const QString& id : child.schoolIds)
                m_bySchoolId[id] << &child;
            if (child.classId == m_class.id)
                admit(child);
        }
    }

    void enrol(QList<Pupil> rows) {
        for (const Pupil& row : std::as_const(rows))
            ++m_rowsNamed[nameKey(row.fullName())];
        rows.removeIf([this](const Pupil& row) { return claimById(row); });
        for (const bool currentName : {true, false})
            rows.removeIf([&](const Pupil& row) { return claimByName(row, currentName); });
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
        result.drafts << enrolmentOf(id, row, m_pictures.take());
        ++result.added;
    }

    Enrolment result;

private:
    [[nodiscard]] Draft enrolmentOf(const QString& id, const Pupil& row, const QString& picture) const {
        QJsonObject body = namingOf(row.given, row.family);
        body[fields::picture] = picture;
        body[fields::schoolClass] = m_class.ids.last();
        body[fields::schoolId] = row.schoolId;
        body["list"_L1] = QString(m_importer + m_list);
        return {types::enrolment, id, body};
    }

    // A row that brings a known child a new class or id, or that this device has never imported, is an
    // enrolment of its own. So the join can be undone, and an erasure made earlier elsewhere does not take
    // it.
    void enrolAgain(const Identity& child, const Pupil& row) {
        const bool importedHere = std::ranges::any_of(
            child.lists, [this](const QString& list) { return list.startsWith(m_importer); });
        if (importedHere && child.classId == m_class.id &&
            (row.schoolId.isEmpty() || child.schoolIds.contains(row.schoolId.toCaseFolded())))
            return;
        const QString id = pupilPrefix + randomToken();
        result.drafts << enrolmentOf(id, row, m_book.pupil(child.ids.first()).picture);
        for (const QString& earlier : child.ids)
            result.drafts << linkOf(earlier, id, links::same);
    }

    void admit(const Identity& child) {
        for (const QString& name : child.names)
            m_classmates[name] << &child;
        m_pictures.note(m_book.pupil(child.ids.first()).picture);
    }

    // Two lists may number their pupils alike, so the whole name must agree as well.
    bool claimById(const Pupil& row) {
        const QString key = nameKey(row.fullName());
        QList<const Identity*> known = m_bySchoolId.value(row.schoolId.toCaseFolded());
        known.removeIf(
            [&](const Identity* child) { return !child->names.contains(key) || m_claimed.contains(child); });
        if (known.isEmpty())
            return false;
        const auto here = std::ranges::find(known, m_class.id, &Identity::classId);
        const Identity* child = here == known.end() ? known.last() : *here;
        m_claimed << child;
        enrolAgain(*child, row);
        if (child->classId == m_class.id) {
            m_numberedAlike = true;
            return true;
        }
        m_arrivals << child;
        admit(*child);
        result.drafts += editsOf(child->ids, fields::schoolClass, m_class.ids.last());
        ++result.moved;
        return true;
    }

    bool claimByName(const Pupil& row, bool currentName) {
        const QString key = nameKey(row.fullName());
        const QList<const Identity*> namesakes = m_classmates.value(key);
        const auto known = std::ranges::find_if(namesakes, [&](const Identity* child) {
            // Another id means another child only on a list that numbers the others as the class does.
            const bool another = m_numberedAlike && !row.schoolId.isEmpty() && !child->schoolIds.isEmpty();
            return !another && !m_claimed.contains(child) &&
                   (!currentName || nameKey(m_book.pupil(child->ids.first()).fullName()) == key);
        });
        if (known == namesakes.end())
            return false;
        m_claimed << *known;
        // Between namesakes it would be a guess whose row is whose.
        if (namesakes.size() == 1 && m_rowsNamed.value(key) == 1)
            enrolAgain(**known, row);
        return true;
    }

    void partFromNamesakes(const QString& id, const QString& key, const QString& state) {
        // One link stops a join, and the rest only spare the teacher questions.
        constexpr qsizetype mostLinks = 8;
        for (const Identity* namesake : m_classmates.value(key).mid(0, mostLinks)) {
            if (!namesake->ids.contains(id))
                result.drafts << linkOf(id, namesake->ids.last(),
                                        m_claimed.contains(namesake) ? links::apart : state);
        }
    }

    const Register& m_book;
    QString m_importer;
    SchoolClass m_class;
    QString m_list = randomToken();
    QHash<QString, QList<const Identity*>> m_bySchoolId;
    // By each of their names.
    QHash<QString, QList<const Identity*>> m_classmates;
    QHash<QString, int> m_rowsNamed;
    QSet<const Identity*> m_claimed;
    QList<const Identity*> m_arrivals;
    bool m_numberedAlike = false;
    Pictures m_pictures;
};

} // namespace

Enrolment Enrolment::of(const Register& book, const QString& importer, const QString& className,
                        const QList<Pupil>& list) {
    const auto known = std::ranges::find_if(book.classes, [&](const SchoolClass& each) {
        return !each.id.isEmpty() && isSameClassName(each.name, className);
    });
    Enroller enroller(book, importer, known == book.classes.end() ? SchoolClass{{}, className} : *known);
    enroller.enrol(list);
    return enroller.result;
}

Enrolment Enrolment::ofNewcomer(const Register& book, const QString& importer, const SchoolClass& schoolClass,
                                const Pupil& pupil) {
    Enroller enroller(book, importer, schoolClass);
    enroller.add(pupil, links::apart);
    return enroller.result;
}

QList<Draft> editsOf(const QStringList& ids, const QString& field, const QJsonValue& value) {
    QList<Draft> drafts;
    for (const QString& id : ids)
        drafts << editOf(id, field, value);
    return drafts;
}

QList<Draft> partingsFor(const Register& book, const QString& pupil, const QSet<QString>& names,
                         const QString& classId) {
    QList<Draft> drafts;
    for (const Identity& child : book.identities) {
        if (child.classId == classId && child.names.intersects(names) && !child.ids.contains(pupil))
            drafts << linkOf(pupil, child.ids.last(), links::unsure);
    }
    return drafts;
}

} // namespace numberyard
