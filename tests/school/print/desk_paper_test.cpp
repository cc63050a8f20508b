#include "base/assets.h"
#include "reading_paper.h"
#include "sample_class.h"
#include "school/print/chart.h"
#include "school/print/desk_paper.h"
#include "school/words/figure_words.h"
#include "school/words/learning_words.h"
#include "support/suite.h"
#include "ui/fonts/fonts.h"
#include "ui/languages/languages.h"

#include <QPainter>
#include <QScopeGuard>

using namespace numberyard;
using namespace numberyard::paper;
using namespace numberyard::test;

class DeskPaperTest : public Suite {
    Q_OBJECT

    static constexpr Dates term{sampleToday - 102, sampleToday};

    static QList<Pupil> awkwardPupils() {
        const QList<std::pair<QString, QString>> names{
            {"Ava", "Li"},
            {"Maria de los Angeles Guadalupe", "Fernandez de Cordoba y Wolfeschlegelsteinhausen"},
            {"عبد الرحمن بن محمد", "بن عبد العزيز آل عبد اللطيف الهاشمي"},
            {"阿卜杜热合曼·买买提明", "爱新觉罗欧阳司马慕容长孙"},
            {"<b>Al</b>", "%1"},
            {QString(200, 'W'), QString(200, 'M')},
            {"Siobhán", "O'Neil"},
            {"Noah", "Featherstonehaugh"},
            {"Bo", ""}};
        QList<Pupil> pupils;
        for (const auto& [given, family] : names)
            pupils << Pupil{given, given, family, pupilPictures().value(pupils.size())};
        return pupils;
    }

    static bool hasWholeName(const QString& text, const QString& name) {
        return text.contains(QString(name).remove(' '));
    }

    // Two classes to a year, each followed by its year.
    static HeadsPage schoolOf(int years) {
        HeadsPage page{term, {"St Mary's Primary School"}, {}, {}};
        const auto growthAt = [](int place) {
            return Growth{.pupils = 30,
                          .players = 30 - (place % 4),
                          .minutesEach = 140.0 + (9 * place),
                          .topics = {2.1 + place, 6.4 + (1.2 * place)},
                          .facts = {12.0 + (14 * place), 41.0 + (17 * place)},
                          .accuracy = place == 0 ? std::nullopt : std::optional(Comparison{0.71, 0.84}),
                          .seconds = Comparison{4.9, 3.2},
                          .trend = place < 4 ? static_cast<Trend>(place) : Trend::Up,
                          .check = place > 11 ? std::optional(Comparison{15.2, 21.6}) : std::nullopt,
                          .checked = place > 11 ? 26 : 0,
                          .lastCheck = place > 11 ? std::optional(20.9) : std::nullopt,
                          .satCheck = place > 11 ? 28 : 0};
        };
        for (int year = 0; year < years; ++year) {
            page.parts << Cohort{QString("%1 Oak").arg(year), growthAt(3 * year)}
                       << Cohort{QString("%1 Willow").arg(year), growthAt((3 * year) + 1)}
                       << Cohort{QString("Year %1").arg(year), growthAt((3 * year) + 2), true};
        }
        page.whole.growth = growthAt(12);
        page.whole.growth.pupils = 420;
        page.whole.growth.players = 403;
        for (int day = mondayOf(term.from), week = 0; day <= term.until; day += 7, ++week)
            page.weeks.push_back({.dates = {std::max(day, term.from), day + 6},
                                  .totals = {.millis = week == 7 ? 0 : 403 * 60000 * (15 + (week * 7 % 6))},
                                  .topics = 14.1 + (0.48 * week),
                                  .facts = 180 + (4.6 * week)});
        return page;
    }

    static QList<Certificate> awkwardCertificates() {
        QList<Certificate> earned;
        for (const Pupil& pupil : awkwardPupils()) {
            const auto first = allStations().begin() + 30;
            earned << Certificate{
                pupil, "Year 3 <i>Oak</i>", term, {first, first + ((earned.size() + 3) % 9)}, 1234, 31};
        }
        return earned;
    }

private slots:
    void initTestCase() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
    }

    void fourteenClassesAndTheirYearsFitOnOnePageInEveryLanguage() {
        Languages languages;
        const auto restore = qScopeGuard([&languages, locale = QLocale()] {
            languages.use("en");
            QLocale::setDefault(locale);
        });
        for (const QString& code : Languages::available()) {
            languages.use(code);
            for (const auto& [size, name] : {std::pair{Size::A4, "-a4"}, {Size::Letter, "-letter"}}) {
                const QStringList pages =
                    pagesOf(finished(headsPage(schoolOf(7), size)), "head-" + code + name);
                QVERIFY2(pages.size() == 1, qPrintable(code + name));
                QCOMPARE(pages.first().count("Willow"), 7);
            }
        }
    }

    void theHeadSeesABaselineBesideNowAndEachWordExplained() {
        const QString page = pagesOf(finished(headsPage(schoolOf(1), Size::A4)), "head-small").value(0);
        for (const char* words :
             {"403of420", "ChangeImproving", "Baseline71%", "Now84%", "Baseline15.2", "Now21.6"})
            QVERIFY2(page.contains(words), words);
        for (const Measure measure : {Measure::Minutes, Measure::Accuracy, Measure::Speed, Measure::Learnt,
                                      Measure::Fluent, Measure::Change, Measure::Check})
            QVERIFY(page.contains(measureMeaning(measure).remove(' ')));
    }

    void aFewWhoSatTwoChecksDoNotStandForTheRest() {
        HeadsPage school = schoolOf(0);
        school.whole.growth.checked = 2;
        const QString page = pagesOf(finished(headsPage(school, Size::A4))).value(0);
        QVERIFY(page.contains("20.9") && !page.contains("21.6"));
    }

    void aSchoolThatHasNotPlayedClaimsNothing() {
        const HeadsPage school{term, {"Oak", {.pupils = 30}}, {}, {}};
        const QString page = pagesOf(finished(headsPage(school, Size::A4)), "head-empty").value(0);
        QVERIFY(page.contains("0of30") && page.contains("Tooearly") && !page.contains("0.0"));
    }

    void aLargeSchoolRunsOnWithEveryNameWhole() {
        HeadsPage school = schoolOf(20);
        for (const Pupil& pupil : awkwardPupils())
            school.parts.prepend({pupil.fullName(), school.whole.growth});
        const QStringList pages = pagesOf(finished(headsPage(school, Size::Letter)), "head-large");
        QVERIFY(pages.size() > 1);
        QCOMPARE(pages.filter(measureMeaning(Measure::Change).remove(' ')).size(), pages.size());
        for (const Cohort& part : std::as_const(school.parts))
            QVERIFY2(hasWholeName(pages.join(""), part.name), qPrintable(part.name));
    }

    void eachPupilGetsACard() {
        QList<Pupil> pupils = awkwardPupils();
        const QStringList plain =
            pagesOf(finished(signInCards("Year 3 <i>Oak</i>", pupils, Size::A4)), "cards");
        for (int place = 0; Pupil & pupil : pupils) {
            pupil.password = {place, (place + 4) % 9, (place + 2) % 9};
            ++place;
        }
        pupils.last().password = {1, -1, 99};
        const QStringList locked =
            pagesOf(finished(signInCards("Year 3 <i>Oak</i>", pupils, Size::Letter)), "cards-passwords");
        for (const QStringList& pages : {plain, locked}) {
            QCOMPARE(pages.size(), 2);
            QCOMPARE(pages.join("").count("Year3<i>Oak</i>"), pupils.size());
            for (const Pupil& pupil : std::as_const(pupils))
                QVERIFY2(hasWholeName(pages.join(""), pupil.fullName()), qPrintable(pupil.fullName()));
        }
        QCOMPARE(plain.join("").count("ThenItap"), 0);
        QCOMPARE(locked.join("").count("ThenItap"), pupils.size());
        for (const QString& picture : passwordPictures())
            QVERIFY(QFile::exists(assets::pathOf("passwords/" + picture + ".svg")));
    }

    void aCertificateSaysWhatItIsFor() {
        const QList<Certificate> earned = awkwardCertificates();
        for (const auto& [size, name] : {std::pair{Size::A4, "a4"}, {Size::Letter, "letter"}}) {
            const QStringList pages =
                pagesOf(finished(certificates(earned, size)), QString("certificates-") + name);
            QCOMPARE(pages.size(), earned.size());
            for (qsizetype place = 0; place < pages.size(); ++place) {
                QVERIFY(hasWholeName(pages[place], earned[place].pupil.fullName()));
                QVERIFY(pages[place].contains("1234Rightanswers"));
                QCOMPARE(pages[place].contains("forlearning"), !earned[place].learnt.empty());
            }
            QVERIFY(pages[0].contains(topicName(earned[0].learnt.back()).remove(' ')));
            QVERIFY(pages[5].contains("and3more"));
        }
    }

    void aChartStaysInItsBoxAndFindsItsPoints() {
        QFont font = fonts::regular();
        font.setPixelSize(12);
        const QRect box(40, 40, 320, 140);
        for (const Chart::Kind kind : {Chart::Kind::Bars, Chart::Kind::Line}) {
            for (const int weeks : {0, 1, 2, 13, 160}) {
                Chart chart{kind, {}, term.from, term.from + (7 * std::max(0, weeks - 1))};
                for (int week = 0; week < weeks; ++week)
                    chart.points << Chart::Point{term.from + (7 * week), 0.7 * week * weeks};
                const ChartLayout layout(chart, box, font);
                QCOMPARE(layout.pointNear(1000), weeks - 1);
                for (int week = 0; week < weeks; ++week)
                    QCOMPARE(layout.pointNear(layout.placeOf(chart.points[week]).x()), week);
                QImage blank(400, 220, QImage::Format_RGB32);
                blank.fill(Qt::white);
                QImage image = blank;
                QPainter painter(&image);
                layout.draw(painter, weeks - 1);
                QVERIFY(image != blank);
                painter.fillRect(box.adjusted(-1, -1, 1, 1), Qt::white);
                QVERIFY(image == blank);
            }
        }
    }
};

NUMBERYARD_SUITE(DeskPaperTest)

#include "desk_paper_test.moc"
