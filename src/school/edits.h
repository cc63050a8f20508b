#pragma once

#include "school/register.h"

// Reading and writing the fields of a pupil or a class that has several ids.
namespace numberyard {

// The last that was said of each field, under any of the ids.
class Edits {
public:
    Edits(const RegisterFacts& facts, const QStringList& ids);

    // Its order is 0 if nothing has been.
    [[nodiscard]] RegisterFacts::Said said(const QString& field) const;
    [[nodiscard]] QJsonValue value(const QString& field, const QJsonValue& otherwise = {}) const;
    // What follows the prefix, in each field that has it and holds true or an object.
    [[nodiscard]] QStringList switchedOn(QLatin1StringView prefix) const;

private:
    std::map<QString, RegisterFacts::Said> m_last;
};

// One edit for each id, so that they stay alike whichever of them is later parted or erased.
QList<Draft> editsOf(const QStringList& ids, const QString& field, const QJsonValue& value);
// For a pupil who is about to have these names in a class: what stops them being joined to a namesake there.
QList<Draft> partingsFor(const Register& book, const QString& pupil, const QSet<QString>& names,
                         const QString& classId);
// What puts a pupil among those of no class. Nothing, if they are there.
QList<Draft> leavingOf(const RegisterFacts& facts, const Identity& child);
// One of `links`.
QString linkBetween(const RegisterFacts& facts, const QString& one, const QString& other);

} // namespace numberyard
