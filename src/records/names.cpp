#include "records/names.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

bool isEastern(const QString& name) {
    constexpr std::array scripts{QChar::Script_Han, QChar::Script_Hiragana, QChar::Script_Katakana,
                                 QChar::Script_Hangul};
    return !name.isEmpty() && std::ranges::count(scripts, name.front().script()) > 0;
}

QStringList bareWordsOf(const QString& key) {
    // Devanagari's marks are its vowels, and not accents.
    return key.normalized(QString::NormalizationForm_D)
        .removeIf([](QChar each) { return each.isMark() && each.script() != QChar::Script_Devanagari; })
        .split(u' ');
}

} // namespace

QString fullNameOf(const QString& given, const QString& family) {
    return isEastern(given) && isEastern(family) ? family + given : (given + u' ' + family).trimmed();
}

QString fullNameIn(const QJsonObject& naming) {
    return fullNameOf(naming["given"_L1].toString(), naming["family"_L1].toString());
}

QString nameKey(const QString& name) {
    static const QRegularExpression between(u"[\\s,.'’\\-]+"_s);
    QStringList words =
        name.normalized(QString::NormalizationForm_KC).toCaseFolded().split(between, Qt::SkipEmptyParts);
    words.sort();
    return words.join(u' ');
}

bool shareAWord(const QString& oneKey, const QString& otherKey) {
    static const QStringList particles =
        u"al bin da de del den der di do dos du el ibn la le van von"_s.split(u' ');
    const QStringList others = bareWordsOf(otherKey);
    return std::ranges::any_of(bareWordsOf(oneKey), [&](const QString& word) {
        return others.contains(word) && !particles.contains(word);
    });
}

} // namespace numberyard
