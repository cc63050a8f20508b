#pragma once

#include <QJsonObject>

// Pupils' names, as they are shown and as they are compared.
namespace numberyard {

// A Chinese, Japanese or Korean name has the family first, and no space.
QString fullNameOf(const QString& given, const QString& family);
// Of an object that has `given` and `family`.
QString fullNameIn(const QJsonObject& naming);

// Two names agree if these are equal: whatever the case, the accents' encoding, the punctuation and the
// order of the words.
QString nameKey(const QString& name);
// Whatever their accents too, and other than "de" and its like. It is a reason to ask, and never to join.
bool shareAWord(const QString& oneKey, const QString& otherKey);

} // namespace numberyard
