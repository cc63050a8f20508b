#include "ui/languages/languages.h"

#include "base/assets.h"
#include "ui/fonts/fonts.h"

#include <QCoreApplication>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

constexpr auto prefix = "language-"_L1;
//: The name of your language, in your language.
constexpr const char* ownName = QT_TRANSLATE_NOOP("Languages", "English");

bool load(QTranslator& translator, const QString& code) {
    return translator.load(assets::pathOf(prefix + code + "/words.qm"_L1));
}

} // namespace

QStringList Languages::available() {
    return QStringLiteral(NUMBERYARD_LANGUAGES).split(u' ');
}

QString Languages::nativeName(const QString& code) {
    QTranslator translator;
    const QString name = load(translator, code) ? translator.translate("Languages", ownName) : QString();
    // Whoever asks for it is about to show it.
    fonts::cover(name);
    return name.isEmpty() ? QString::fromLatin1(ownName) : name;
}

QString Languages::bestFor(const QStringList& uiLanguages) {
    const QStringList codes = available();
    for (const QString& wanted : uiLanguages) {
        for (const QString& code : codes) {
            if (QLocale(code).language() == QLocale(wanted).language())
                return code;
        }
    }
    return codes.first();
}

void Languages::use(const QString& code) {
    // For dates and the order of names.
    const QLocale locale =
        QLocale(code).language() == QLocale::system().language() ? QLocale::system() : QLocale(code);
    // Text is made with Western digits in every language. Libya's Arabic writes dates and decimals in them.
    QLocale::setDefault(locale.language() == QLocale::Arabic && locale.zeroDigit() != u"0"
                            ? QLocale(QLocale::Arabic, QLocale::Libya)
                            : locale);
    fonts::preferJapanese(locale.language() == QLocale::Japanese);
    fonts::cover(nativeName(code));
    QCoreApplication::removeTranslator(&m_translator);
    m_translator.setCode(code);
    if (load(m_translator, code))
        QCoreApplication::installTranslator(&m_translator);
}

} // namespace numberyard
