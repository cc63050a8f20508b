#pragma once

#include "records/register_facts.h"

#include <QMap>
#include <QSet>

// Which enrolments are one child. It is worked out afresh from the facts, so it is the same on every device
// that has them, whatever order they came in.
namespace numberyard {

// What is known of one child, from all their enrolments.
struct Identity {
    // Oldest first.
    QStringList ids;
    // As the facts hold them.
    QSet<QString> names;
    QSet<QString> schoolIds;
    // By enrolment, for those that have one.
    QMap<QString, QString> schoolIdOf;
    // The class lists that they were on. Two rows of one list are two children.
    QSet<QString> lists;
    // Other enrolments.
    QSet<QString> apartFrom;
    QSet<QString> unsureOf;
    // Of those, the ones whose join has been undone.
    QSet<QString> partedFrom;
    // The class that they were last put in, of those that there still are.
    QString classId;
    // That class's id in the placing, and the placing's order.
    QString placedIn;
    int placed = 0;

    // The id of the class that they were last in, even if they have left it.
    [[nodiscard]] QString lastClass() const;
    [[nodiscard]] bool isApartFrom(const Identity& other) const;
    [[nodiscard]] bool wasPartedFrom(const Identity& other) const;
    [[nodiscard]] bool isUnsureOf(const Identity& other) const;
};

// Where one enrolment was last put, and when.
RegisterFacts::Said placingOf(const RegisterFacts::Entry& enrolment);

// In the order that they were first enrolled. `classes` gives, for each of a class's ids, the one that
// stands for it.
QList<Identity> identitiesIn(const RegisterFacts& facts, const QHash<QString, QString>& classes);

} // namespace numberyard
