#include "school/enrolment.h"

#include "storage/device_folder.h"

#include <QCryptographicHash>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

// Devices that import the same list apart make the same ids, and so merge into one class. A later
// generation is for a name or a number that has been used before.
QString derivedId(QLatin1StringView prefix, const QString& source, int generation) {
    const QByteArray hash = QCryptographicHash::hash((source + u'/' + QString::number(generation)).toUtf8(),
                                                     QCryptographicHash::Sha256);
    return prefix + QString::fromLatin1(hash.left(8).toHex());
}

bool shareAWord(const QSet<QString>& names, const QString& key) {
    const QStringList words = key.split(u' ');
    return std::ranges::any_of(names, [&](const QString& name) {
        return std::ranges::any_of(name.split(u' '),
                                   [&](const QString& word) { return words.contains(word); });
    });
}

class Enroller {
public:
    Enroller(const Register& book, const QString& className) : m_book(book), m_used(book.usedIds) {
        const auto known = std::ranges::find_if(book.classes, [&](const SchoolClass& each) {
            return !each.id.isEmpty() && each.name.compare(className, Qt::CaseInsensitive) == 0;
        });
        result.classId =
            known == book.classes.end() ? freshId(classPrefix, className.toCaseFolded()) : known->id;
        if (known == book.classes.end())
            result.edits << Edit{result.classId, fields::listed, className};
        for (const Pupil& pupil : book.pupils) {
            if (!pupil.schoolId.isEmpty())
                m_bySchoolId.insert(pupil.schoolId.toCaseFolded(), &pupil);
            if (pupil.classId == result.classId)
                m_classmates << pupil;
        }
        m_unclaimed = m_classmates;
    }

    // Two lists may number their pupils alike, so some part of the name must agree as well.
    bool claimById(const Pupil& listed) {
        for (const Pupil* known : m_bySchoolId.values(listed.schoolId.toCaseFolded())) {
            if (!shareAWord(m_book.origins[known->id].names, nameKey(listed.fullName())))
                continue;
            if (known->family.isEmpty() && !listed.family.isEmpty()) {
                Pupil fuller = *known;
                fuller.given = listed.given;
                fuller.family = listed.family;
                result.edits << Edit{known->id, fields::listed, listingOf(fuller)};
            }
            if (known->classId != result.classId) {
                result.edits << Edit{known->id, fields::schoolClass, result.classId};
                ++result.moved;
            }
            m_unclaimed.removeIf([&](const Pupil& pupil) { return pupil.id == known->id; });
            return true;
        }
        return false;
    }

    bool claimByName(const Pupil& listed) {
        const QString key = nameKey(listed.fullName());
        const auto known = std::ranges::find_if(m_unclaimed, [&](const Pupil& pupil) {
            return (pupil.schoolId.isEmpty() || listed.schoolId.isEmpty()) &&
                   m_book.origins[pupil.id].names.contains(key);
        });
        if (known == m_unclaimed.end())
            return false;
        if (!listed.schoolId.isEmpty()) {
            Pupil numbered = *known;
            numbered.schoolId = listed.schoolId;
            const QString id = freshId(pupilPrefix, listed.schoolId.toCaseFolded());
            result.edits << Edit{id, fields::listed, listingOf(numbered)} << Edit{id, sameField, known->id};
        }
        m_unclaimed.erase(known);
        return true;
    }

    void add(Pupil pupil) {
        pupil.id = pupil.schoolId.isEmpty() ? pupilPrefix + randomToken()
                                            : freshId(pupilPrefix, pupil.schoolId.toCaseFolded());
        pupil.classId = result.classId;
        pupil.picture = freePicture(m_classmates);
        m_classmates << pupil;
        result.edits << Edit{pupil.id, fields::listed, listingOf(pupil)};
        ++result.added;
    }

    Enrolment result;

private:
    QString freshId(QLatin1StringView prefix, const QString& source) {
        int generation = 0;
        while (m_used.contains(derivedId(prefix, source, generation)))
            ++generation;
        return *m_used.insert(derivedId(prefix, source, generation));
    }

    const Register& m_book;
    QSet<QString> m_used;
    QMultiHash<QString, const Pupil*> m_bySchoolId;
    QList<Pupil> m_classmates;
    QList<Pupil> m_unclaimed;
};

} // namespace

Enrolment Enrolment::of(const Register& book, const QString& className, const QList<Pupil>& list) {
    Enroller enroller(book, className);
    QList<Pupil> rest;
    for (const Pupil& listed : list) {
        if (!enroller.claimById(listed))
            rest << listed;
    }
    for (const Pupil& listed : std::as_const(rest)) {
        if (!enroller.claimByName(listed))
            enroller.add(listed);
    }
    return enroller.result;
}

QString freePicture(const QList<Pupil>& classmates) {
    QHash<QString, int> owners;
    for (const Pupil& pupil : classmates)
        ++owners[pupil.picture];
    const QStringList pictures = pupilPictures();
    return *std::ranges::min_element(pictures, {},
                                     [&](const QString& picture) { return owners.value(picture); });
}

} // namespace numberyard
