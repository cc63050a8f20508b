#include "games/race/window/race_player.h"
#include "school/policy/policy.h"
#include "shell/spoken_words.h"
#include "support/files.h"
#include "support/programs.h"
#include "support/suite.h"
#include "ui/fonts/digits.h"
#include "ui/fonts/fonts.h"
#include "ui/languages/languages.h"
#include "window/tour.h"

#include <QGlyphRun>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTextLayout>

using namespace numberyard;
using namespace numberyard::test;

// The digits and the corrected translation that a policy chooses.
class SchoolWordsTest : public Suite {
    Q_OBJECT

    static QString unmarked(QString text) { return text.remove(QChar(0x200e)); }

    // The places in the text of its digits, as they lie from left to right.
    static QList<int> orderOfDigits(const QString& text) {
        QTextLayout layout(text, fonts::bold());
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        QMap<qreal, int> byPlace;
        for (int at = 0; at < text.size(); ++at) {
            if (text[at].isDigit())
                byPlace[line.glyphRuns(at, 1).first().positions().first().x()] = text[at].digitValue();
        }
        return byPlace.values();
    }

    static QString savedPolish(const QTemporaryDir& folder) {
        const QString path = folder.filePath("saved.ts");
        runProgram("numberyard-cli", "translation save pl --out \"" + path + '"');
        return QString::fromUtf8(readFile(path));
    }

    static QByteArray policyFor(const QTemporaryDir& folder, const QByteArray& translation) {
        writeFile(folder.filePath("kiosk pin.ts"), translation);
        return "translation = " + folder.filePath("kiosk pin.ts").toUtf8();
    }

private slots:
    void numbersChangeAndCodesDoNot_data() {
        QTest::addColumn<QString>("shown");
        for (const char* shown :
             {"१२ + ३.५ = ?", "३/४ of २०", "Kyu १०", "१,०००", "१२:३०", "०२.०१.२०२७", "१०cm",
              "pc12.local:4747", "[fe80::1]:4747", "backup-2027-01-02.nyb", "१ 2B", "K3F2 1234 56",
              "1234 K3F2", "Goal 4NF-1: ७", "http://board:8080/play", "192.168.1.20:4747", "२०२७ २०२८"})
            QTest::newRow(shown) << shown;
    }

    void numbersChangeAndCodesDoNot() {
        const QFETCH(QString, shown);
        QString western;
        for (const QChar each : shown)
            western += each.isDigit() ? QChar('0' + each.digitValue()) : each;
        digits::useThoseFrom(u'०');
        QCOMPARE(digits::shown(western), shown);
        QCOMPARE(digits::shown(shown), shown);
    }

    void otherDigitsNeverTurnASumRound() {
        for (const QChar zero : {u'٠', u'۰'}) {
            digits::useThoseFrom(zero);
            for (const QString text : {"52 − 3 = 49", "1.5 < 7", "3/4", "Is 9 ÷ 3?", "ما \u20669 − 3\u2069؟",
                                       "من 1 إلى 25", "\u206612\u2069 من 34", "12 من \u206634\u2069 و 5"}) {
                QVERIFY(digits::shown(text) != text);
                QVERIFY2(orderOfDigits(digits::shown(text)) == orderOfDigits(text), qPrintable(text));
            }
        }
    }

    void aRaceIsPlayedInTheSchoolsDigits() {
        AppFixture app({.language = "ar", .policy = "digits = Arabic-Indic"});
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance");
        QStringList texts;
        for (const QQuickItem* item : visibleItems(app.window()->contentItem())) {
            if (item->inherits("QQuickText"))
                texts << unmarked(item->property("text").toString());
        }
        QVERIFY(texts.contains("٧") && spokenForm(digits::shown("7 + 3")) == spokenForm("7 + 3"));
        QCOMPARE(texts.filter(QRegularExpression("[0-9]")), QStringList());
        QCOMPARE(accessibleName(app.item("tile-7")), "7");
    }

    void screensTakeOtherDigits_data() {
        QTest::addColumn<QByteArray>("part");
        for (const char* part : {"soroban", "photon", "algebra", "desk"})
            QTest::newRow(part) << QByteArray(part);
    }

    void screensTakeOtherDigits() {
        const QFETCH(QByteArray, part);
        qputenv("NUMBERYARD_TOUR", part);
        AppFixture app({.policy = "digits = devanagari"});
        int changed = 0;
        tour(app, [&](const QString& screen) {
            for (const QQuickItem* item : visibleItems(app.window()->contentItem())) {
                const bool isText =
                    item->inherits("QQuickText") || item->inherits("numberyard::algebra::Lettering");
                const QString text = isText ? item->property("text").toString() : QString();
                changed += static_cast<int>(text.contains(u'१'));
                QVERIFY2(item->property("name") != "algebra/glyphs/1", qPrintable(screen));
                const bool isTyped = !findAll(app.window()->contentItem(), "typed").isEmpty();
                QVERIFY2(isTyped || digits::shown(text) == text, qPrintable(screen + ": " + text));
            }
        });
        QVERIFY(changed > 10);
    }

    void aCorrectedTranslationIsShown_data() {
        QTest::addColumn<bool>("wide");
        QTest::newRow("UTF-8") << false;
        QTest::newRow("as Notepad saves Unicode") << true;
    }

    void aCorrectedTranslationIsShown() {
        const QFETCH(bool, wide);
        const QTemporaryDir folder;
        const QString text = savedPolish(folder)
                                 .replace(">Gotowe<", ">Już<")
                                 .replace(">%n uczeń<", ">%n żak<")
                                 .replace("\n", "\r\n");
        QStringEncoder encoder(wide ? QStringConverter::Utf16LE : QStringConverter::Utf8,
                               QStringConverter::Flag::WriteBom);
        AppFixture app({.language = "", .policy = policyFor(folder, encoder(text))});
        app.press("settings");
        QCOMPARE(app.text("closeSettings"), "Done");
        app.press("language-pl");
        QCOMPARE(app.text("closeSettings"), "Już");
        QCOMPARE(QCoreApplication::translate("Teacher", "%n pupil(s)", nullptr, 1), "1 żak");
        QCOMPARE(QCoreApplication::translate("Teacher", "%n pupil(s)", nullptr, 5), "5 uczniów");
    }

    void everyLanguageNumbersItsPlurals() {
        for (const QString& code : Languages::available()) {
            const Corrections whole =
                Corrections::read(sourcePath("translations/numberyard_" + code + ".ts"));
            QVERIFY(whole.failure.isEmpty() && whole.unsound.isEmpty());
            const QStringList forms =
                whole.forms[Corrections::keyOf("Languages", "0 is the form for %n", "")];
            QVERIFY(!forms.isEmpty());
            for (int place = 0; place < forms.size(); ++place)
                QVERIFY(forms[place].startsWith(QString::number(place)));
        }
    }

    void aKioskWithABadTranslationStillTakesAPin() {
        AppFixture app({.policy = "kiosk = yes\ntranslation = missing.ts"});
        QVERIFY(app.application().shell().pin()->property("changeable").toBool());
    }

    void aBadTranslationIsNamedAndLocksNothing() {
        const QTemporaryDir folder;
        const QString saved = savedPolish(folder);
        const auto read = [&](const QString& text) {
            return Policy::parse(policyFor(folder, text.toUtf8()), "/policy.ini");
        };
        const QString line = QString::number(saved.left(saved.indexOf(">Gotowe<")).count('\n') + 1);
        const Policy unsound = read(QString(saved).replace(">Gotowe<", ">%1<"));
        QVERIFY2(unsound.complaint().contains(": " + line), qPrintable(unsound.complaint()));
        QVERIFY(unsound.corrections.forms.size() > 1000);
        const Policy broken = read(QString(saved).replace(">Gotowe<", ">A & B<"));
        QVERIFY2(broken.complaint().contains("kiosk pin.ts:" + line), qPrintable(broken.complaint()));
        QVERIFY(broken.corrections.forms.isEmpty() && !broken.kiosk && !broken.pinInDoubt);
        QVERIFY(read("<html/>").complaint().contains("not a translation"));
        const QByteArray ansi = policyFor(folder, saved.toLatin1());
        QVERIFY(Policy::parse(ansi, "/policy.ini").complaint().contains("not UTF-8"));
        QVERIFY(read(saved).complaint().isEmpty());
        QCOMPARE(
            runProgram("numberyard-cli", "translation save de --out \"" + folder.filePath("saved.ts") + '"')
                .exitCode,
            2);
        QCOMPARE(savedPolish(folder), saved);
    }
};

NUMBERYARD_SUITE(SchoolWordsTest)
#include "school_words_test.moc"
