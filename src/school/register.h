#pragma once

#include "school/identity.h"
#include "school/pupil.h"

namespace numberyard {

// The classes and pupils that the facts describe.
struct Register {
    // Both by name. Leavers, and pupils whose class has been erased, are in a last class with an empty id.
    QList<SchoolClass> classes;
    QList<Pupil> pupils;
    // In the order that they were first enrolled.
    QList<Identity> identities;

    // The names of the classes that are no longer taught, by id.
    QHash<QString, QString> closed;
    // What it worked out that no event says yet, such as the picture of a pupil whose own was taken. Once
    // these are written, that cannot shift as others come and go.
    QList<Draft> unsettled;

    static Register of(const RegisterFacts& facts);

    // By any of their ids. It has an empty id if there is none.
    [[nodiscard]] Pupil pupil(const QString& id) const { return pupils.value(m_places.value(id, -1)); }
    // The same, but it has no ids if there is none.
    [[nodiscard]] Identity identity(const QString& id) const {
        return identities.value(m_identityPlaces.value(id, -1));
    }
    // By any of its ids, and with an empty id if it is not taught.
    [[nodiscard]] SchoolClass schoolClass(const QString& id) const {
        return classes.value(m_classPlaces.value(id, -1));
    }

private:
    QHash<QString, qsizetype> m_places;
    QHash<QString, qsizetype> m_identityPlaces;
    QHash<QString, qsizetype> m_classPlaces;
};

// Without the pupils, which is far quicker. Classes that have one name now are one class.
QList<SchoolClass> classesIn(const RegisterFacts& facts);
// The subjects that hold the names of these makings' groups.
QStringList labelsOf(QStringList classIds);

// The value of a pupil's `name`.
QJsonObject namingOf(const QString& given, const QString& family);

} // namespace numberyard
