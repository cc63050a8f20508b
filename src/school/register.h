#pragma once

#include "school/identity.h"
#include "school/pupil.h"

namespace numberyard {

// The classes and pupils that the facts describe.
struct Register {
    // Both by name. Pupils whose class has been erased are in a last class with an empty id.
    QList<SchoolClass> classes;
    QList<Pupil> pupils;
    // In the order that they were first enrolled.
    QList<Identity> identities;

    static Register of(const RegisterFacts& facts);

    // By any of their ids. It has an empty id if there is none.
    [[nodiscard]] Pupil pupil(const QString& id) const { return pupils.value(m_places.value(id, -1)); }

private:
    QHash<QString, qsizetype> m_places;
};

// Without the pupils, which is far quicker. Classes that have one name now are one class.
QList<SchoolClass> classesIn(const RegisterFacts& facts);
bool isSameClassName(const QString& one, const QString& other);

// The value of a pupil's `name`.
QJsonObject namingOf(const QString& given, const QString& family);

} // namespace numberyard
