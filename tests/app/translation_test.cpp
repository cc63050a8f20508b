#include "games/race/window/race_player.h"
#include "school/words/question_words.h"
#include "support/files.h"
#include "support/suite.h"
#include "ui/languages/languages.h"
#include "window/teacher_player.h"
#include "window/tour.h"

#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace numberyard;
using namespace numberyard::test;

class TranslationTest : public Suite {
    Q_OBJECT

    // A translation has one form, or one for each of its language's plurals.
    static QList<std::pair<QString, QStringList>> messagesOf(const QString& code) {
        QList<std::pair<QString, QStringList>> messages;
        QXmlStreamReader xml(readFile(sourcePath("translations/numberyard_" + code + ".ts")));
        bool counted = false;
        bool finished = false;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message")
                counted = xml.attributes().hasAttribute("numerus");
            else if (xml.name() == u"source")
                messages.emplace_back(xml.readElementText(), QStringList());
            else if (xml.name() == u"translation")
                finished = !xml.attributes().hasAttribute("type");
            if (xml.isStartElement() && finished && xml.name() == (counted ? u"numerusform" : u"translation"))
                messages.last().second << xml.readElementText();
        }
        return messages;
    }

    static QStringList placeholdersOf(const QString& text) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression("%[0-9]").globalMatch(text))
            found << match.captured();
        found.sort();
        return found;
    }

private slots:
    void everyMessageIsTranslatedWithItsPlaceholders() {
        const QMap<QString, int> plurals{{"ar", 6}, {"de", 2}, {"en", 2}, {"es", 2}, {"fr", 2}, {"hi", 2},
                                         {"ja", 1}, {"pl", 3}, {"pt", 2}, {"tr", 1}, {"uk", 3}, {"zh_CN", 1}};
        QCOMPARE(Languages::available(),
                 QStringList({"en", "ar", "de", "es", "fr", "hi", "ja", "pl", "pt", "tr", "uk", "zh_CN"}));
        for (const QString& code : Languages::available()) {
            const auto messages = messagesOf(code);
            QVERIFY(messages.size() > (code == "en" ? 20 : 1000));
            for (const auto& [source, forms] : messages) {
                QVERIFY2(forms.size() == (source.contains("%n") ? plurals[code] : 1),
                         qPrintable(code + ": " + source));
                QCOMPARE(forms.last().contains("%n"), source.contains("%n"));
                for (const QString& form : forms) {
                    // Braces are lupdate's mark on a guess.
                    QVERIFY2(!form.isEmpty() && !form.contains('{') && !form.contains("(s)"),
                             qPrintable(source));
                    QCOMPARE(placeholdersOf(form), placeholdersOf(source));
                }
            }
        }
    }

    void countsTakeTheirLanguagesPlural() {
        Languages languages;
        const auto pupils = [&languages](const char* code, int count) {
            languages.use(code);
            return QCoreApplication::translate("Teacher", "%n pupil(s)", nullptr, count)
                .remove(QRegularExpression("[\\x{2066}\\x{2069}]"));
        };
        QCOMPARE(pupils("fr", 0), "0 élève");
        QCOMPARE(pupils("es", 0), "0 alumnos");
        QCOMPARE(pupils("ar", 2), "تلميذان");
        QCOMPARE(pupils("ar", 3), "3 تلاميذ");
        QCOMPARE(pupils("ar", 11), "11 تلميذًا");
        QCOMPARE(pupils("pl", 1), "1 uczeń");
        QCOMPARE(pupils("pl", 21), "21 uczniów");
        QCOMPARE(pupils("uk", 21), "21 учень");
        QCOMPARE(pupils("uk", 3), "3 учні");
        QCOMPARE(pupils("uk", 11), "11 учнів");
        QCOMPARE(pupils("en", 1), "1 pupil");
        QCOMPARE(pupils("en", 2), "2 pupils");
    }

    void everyLanguageCanBeShownOnASystemWithNoFonts() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("fonts.conf"),
                  "<fontconfig><cachedir>" + folder.path().toUtf8() + "</cachedir></fontconfig>");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("FONTCONFIG_FILE", folder.filePath("fonts.conf"));
        QProcess app;
        app.setProcessEnvironment(environment);
        app.start(QCoreApplication::applicationDirPath() + "/numberyard",
                  {"--self-check", "--size", "640x480"});
        QVERIFY(app.waitForFinished(300000));
        const QString report = QString::fromUtf8(app.readAllStandardOutput()).simplified();
        for (const QString& code : Languages::available().mid(1))
            QVERIFY2(report.contains("ok language " + code), qPrintable(report));
    }

    // Any word on a Spanish screen that is not from the catalogue never went through a translation call.
    void everyWordOnEveryScreenComesFromTheCatalogue() {
        const QRegularExpression word("\\p{L}{2,}");
        const QRegularExpression levelCode("^[0-9A-Z]{4}( [0-9A-Z]{1,4})+$",
                                           QRegularExpression::MultilineOption);
        QSet<QString> known{"Numberyard"};
        for (const QString& code : Languages::available())
            known << Languages::nativeName(code);
        for (const auto& [source, forms] : messagesOf("es")) {
            for (const QRegularExpressionMatch& match : word.globalMatch(forms.join(' ')))
                known << match.captured();
        }
        const QRegularExpression otherCode("\\b[0-9A-Z]{1,4}([-.][0-9A-Za-z]{1,5})+\\b");
        const auto know = [&](const QString& text) {
            for (const QRegularExpressionMatch& match : word.globalMatch(text))
                known << match.captured();
        };
        // "at" is a product, in v = u + at.
        know(typedInTour() + " áà at");
        for (int place = 1; place <= 12; ++place)
            know(QLocale("es").monthName(place, QLocale::ShortFormat) + ' ' +
                 QLocale("es").dayName((place % 7) + 1, QLocale::ShortFormat));
        AppFixture app({.language = "es"});
        QSet<QString> seen;
        tour(app, [&](const QString& screen) {
            for (const SchoolClass& each : app.school().classes()) {
                know(each.name);
                for (const Group& group : each.groups)
                    know(group.name);
                for (const Pupil& pupil : app.school().pupilsOf(each.id))
                    know(pupil.fullName());
            }
            // Files and folders have the names that they have.
            if (screen == "teacher-files")
                return;
            for (QQuickItem* item : visibleItems(app.window()->contentItem())) {
                const QString text = QString(item->property("text").toString() + '\n' + accessibleName(item))
                                         .remove(levelCode)
                                         .remove(otherCode);
                for (const QRegularExpressionMatch& match : word.globalMatch(text))
                    seen << match.captured();
            }
        });
        QVERIFY(seen.size() > 100);
        QVERIFY2(known.contains(seen), qPrintable((seen - known).values().join(' ')));
    }

    void theLanguageChangesWithoutARestartAndIsRemembered() {
        AppFixture app({.language = ""});
        app.press("settings");
        QCOMPARE(app.text("language-es"), "Español");
        app.press("language-es");
        QCOMPARE(app.text("closeSettings"), "Listo");
        QCOMPARE(accessibleName(app.item("game-race")), "Carrera de complementos");
        app.relaunch();
        QCOMPARE(accessibleName(app.item("game-race")), "Carrera de complementos");
    }

    void atLowReachTheLanguagesTakeTurns() {
        AppFixture app({.language = "", .policy = "low-reach = yes"});
        app.press("settings");
        QVERIFY(app.shows("language-en") && !app.shows("language-uk"));
        app.press("moreLanguages");
        app.press("language-uk");
        QCOMPARE(app.text("closeSettings"), "Готово");
    }

    void arabicMirrorsTheMenusButNeverASumOrAKeypad() {
        AppFixture app({.language = "ar"});
        const auto isLeftOf = [&app](const char* one, const char* other) {
            return app.centre(one).x() < app.centre(other).x();
        };
        QVERIFY(isLeftOf("game-soroban", "game-race") && isLeftOf("mute", "settings"));
        QVERIFY(QLocale().toString(QDate(2026, 12, 26), QLocale::ShortFormat).contains("2026"));
        RacePlayer player(app);
        player.openSetUp();
        QVERIFY(isLeftOf("style-sprint", "style-endurance"));
        player.start("endurance");
        QVERIFY(isLeftOf("tile-1", "tile-2"));
        for (const char* key : {"pause", "pauseHome", "teacher"})
            app.press(key);
        QVERIFY(isLeftOf("digit-1", "digit-2"));
    }

    void signsFollowTheLanguage() {
        Languages languages;
        languages.use("tr");
        QCOMPARE(withPercentSign("25"), "%25");
        languages.use("pl");
        QCOMPARE(digitsText("0.5"), "0,5");
        languages.use("en");
        QCOMPARE(withPercentSign("25"), "25%");
    }

    void aNameIsTypedInItsOwnScript_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("hi") << "कक्षा पाँच";
        QTest::newRow("ja") << "ひまわりぐみ";
        QTest::newRow("pl") << "Żółwie";
        QTest::newRow("pt") << "Leões";
        QTest::newRow("tr") << "İri Yıldız";
        QTest::newRow("uk") << "Їжачки";
    }

    void aNameIsTypedInItsOwnScript() {
        const QFETCH(QString, name);
        AppFixture app({.language = QTest::currentDataTag()});
        TeacherPlayer teacher(app);
        teacher.unlock();
        app.press("addClass");
        teacher.type(name);
        QCOMPARE(app.school().classes().size(), 1);
        QCOMPARE(app.school().classes().first().name, name);
    }

    void theSystemsLanguageIsTheDefault() {
        QCOMPARE(Languages::bestFor({"zh-Hans-CN"}), "zh_CN");
        QCOMPARE(Languages::bestFor({"fi-FI", "es-MX", "en-GB"}), "es");
        QCOMPARE(Languages::bestFor({"en-US", "es-US"}), "en");
        QCOMPARE(Languages::bestFor({"pt-PT"}), "pt");
        QCOMPARE(Languages::bestFor({"fi-FI"}), "en");
    }
};

NUMBERYARD_SUITE(TranslationTest)
#include "translation_test.moc"
