#include "platform/languages.h"

#include "fonts/fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

constexpr auto folder = ":/translations"_L1;
constexpr auto prefix = "numberyard_"_L1;
//: The name of your language, in your language.
constexpr const char* ownName = QT_TRANSLATE_NOOP("Languages", "English");

} // namespace

QStringList Languages::available() {
    QStringList codes{u"en"_s};
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name))
        codes << file.baseName().mid(prefix.size());
    codes.removeDuplicates();
    return codes;
}

QString Languages::nativeName(const QString& code) {
    QTranslator translator;
    const QString name =
        translator.load(prefix + code, folder) ? translator.translate("Languages", ownName) : QString();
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
    // Sums are in Western digits in every language. Libya's Arabic writes dates and decimals in them too.
    QLocale::setDefault(locale.language() == QLocale::Arabic && locale.zeroDigit() != u"0"
                            ? QLocale(QLocale::Arabic, QLocale::Libya)
                            : locale);
    fonts::cover(nativeName(code));
    QCoreApplication::removeTranslator(&m_translator);
    if (m_translator.load(prefix + code, folder))
        QCoreApplication::installTranslator(&m_translator);
}

} // namespace numberyard
