#include "ui/fonts/fonts.h"

#include "base/assets.h"

#include <QFontDatabase>
#include <QResource>
#include <QSet>

using namespace Qt::StringLiterals;

namespace numberyard::fonts {
namespace {

// Returns its family the first time, and nothing after that.
QString load(const QString& name) {
    static QSet<QString> loaded;
    if (loaded.contains(name))
        return {};
    loaded << name;
    const int id = QFontDatabase::addApplicationFontFromData(
        QResource(assets::pathOf(u"font-%1/font"_s.arg(name))).uncompressedData());
    return QFontDatabase::applicationFontFamilies(id).value(0);
}

void fallBackOn(const QString& name) {
    const QString family = load(name);
    if (family.isEmpty())
        return;
    QFont::insertSubstitution(u"Andika"_s, family);
    QFont::insertSubstitution(u"Courier Prime"_s, family);
}

QFont andika(const QString& name, QFont::Weight weight) {
    load(name);
    QFont font(u"Andika"_s);
    font.setWeight(weight);
    // Hinting runs a program for each new size, and helps only the smallest type.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

QFont bold() {
    return andika(u"Andika"_s, QFont::Bold);
}

QFont regular() {
    return andika(u"AndikaRegular"_s, QFont::Normal);
}

void cover(QStringView text) {
    for (const QChar letter : text) {
        switch (letter.script()) {
        case QChar::Script_Unknown:
        case QChar::Script_Inherited:
        case QChar::Script_Common:
        case QChar::Script_Latin:
        case QChar::Script_Cyrillic: break;
        case QChar::Script_Arabic:
            fallBackOn(u"Arabic"_s);
            fallBackOn(u"ArabicRegular"_s);
            break;
        case QChar::Script_Han:
        case QChar::Script_Hangul:
        case QChar::Script_Hiragana:
        case QChar::Script_Katakana: fallBackOn(u"Chinese"_s); break;
        // Only a build that cannot use the system's fonts has the rest.
        case QChar::Script_Bengali: fallBackOn(u"Bengali"_s); break;
        case QChar::Script_Devanagari: fallBackOn(u"Devanagari"_s); break;
        case QChar::Script_Gujarati: fallBackOn(u"Gujarati"_s); break;
        case QChar::Script_Gurmukhi: fallBackOn(u"Gurmukhi"_s); break;
        case QChar::Script_Tamil: fallBackOn(u"Tamil"_s); break;
        case QChar::Script_Thai: fallBackOn(u"Thai"_s); break;
        default: fallBackOn(u"Others"_s);
        }
    }
}

} // namespace numberyard::fonts
