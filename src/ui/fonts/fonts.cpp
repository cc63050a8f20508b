#include "ui/fonts/fonts.h"

#include "base/assets.h"

#include <QFontDatabase>
#include <QFontMetrics>
#include <QResource>
#include <QSet>

#include <array>

using namespace Qt::StringLiterals;

namespace numberyard::fonts {
namespace {

constexpr std::array textFamilies{"Andika"_L1, "Courier Prime"_L1};

int add(const QString& name) {
    return QFontDatabase::addApplicationFontFromData(
        QResource(assets::pathOf(u"font-%1/font"_s.arg(name))).uncompressedData());
}

// Returns its family the first time, and nothing after that.
QString load(const QString& name) {
    static QSet<QString> loaded;
    if (loaded.contains(name))
        return {};
    loaded << name;
    return QFontDatabase::applicationFontFamilies(add(name)).value(0);
}

void fallBackOn(const QString& name) {
    const QString family = load(name);
    if (family.isEmpty())
        return;
    for (const QLatin1StringView text : textFamilies)
        QFont::insertSubstitution(text, family);
}

// For a script that must be shaped, Qt names each font that it passes over on its way to the right one.
void hushPassedOverFonts() {
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.contains("OpenType support missing"_L1))
                usual(type, context, message);
        });
}

struct Japanese {
    int id = -1;
    QString family;

    static Japanese& instance() {
        static Japanese japanese;
        return japanese;
    }

    [[nodiscard]] bool has(QChar letter) const {
        QFont font(family);
        font.setStyleStrategy(QFont::NoFontMerging);
        return QFontMetrics(font).inFont(letter);
    }
};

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
        case QChar::Script_Katakana:
            if (Japanese::instance().id < 0 || !Japanese::instance().has(letter))
                fallBackOn(u"Chinese"_s);
            break;
        case QChar::Script_Devanagari:
            hushPassedOverFonts();
            fallBackOn(u"Devanagari"_s);
            fallBackOn(u"DevanagariRegular"_s);
            break;
        // Only a build that cannot use the system's fonts has the rest.
        case QChar::Script_Bengali: fallBackOn(u"Bengali"_s); break;
        case QChar::Script_Gujarati: fallBackOn(u"Gujarati"_s); break;
        case QChar::Script_Gurmukhi: fallBackOn(u"Gurmukhi"_s); break;
        case QChar::Script_Tamil: fallBackOn(u"Tamil"_s); break;
        case QChar::Script_Thai: fallBackOn(u"Thai"_s); break;
        default: fallBackOn(u"Others"_s);
        }
    }
}

void preferJapanese(bool preferred) {
    Japanese& japanese = Japanese::instance();
    if (preferred == (japanese.id >= 0))
        return;
    // Adding or removing a font also makes Qt forget the fallbacks that it had worked out.
    if (preferred) {
        japanese.id = add(u"Japanese"_s);
        japanese.family = QFontDatabase::applicationFontFamilies(japanese.id).value(0);
    } else {
        QFontDatabase::removeApplicationFont(std::exchange(japanese.id, -1));
    }
    for (const QLatin1StringView text : textFamilies) {
        QStringList fallbacks = QFont::substitutes(text);
        fallbacks.removeAll(japanese.family.toLower());
        if (preferred)
            fallbacks.prepend(japanese.family);
        QFont::removeSubstitutions(text);
        QFont::insertSubstitutions(text, fallbacks);
    }
}

} // namespace numberyard::fonts
