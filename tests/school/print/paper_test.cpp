#include "base/assets.h"
#include "games/algebra/words/play_words.h"
#include "reading_paper.h"
#include "sample_class.h"
#include "school/print/practice.h"
#include "school/print/report.h"
#include "school/words/figure_words.h"
#include "school/words/learning_words.h"
#include "support/facts.h"
#include "support/suite.h"

#include <QThread>

using namespace numberyard;
using namespace numberyard::paper;
using namespace numberyard::test;

namespace {

QStringList rowsOf(const ClassRecords& records, const QLocale& locale = QLocale::c()) {
    return QString::fromUtf8(classCsv(records, locale).mid(3)).split("\r\n");
}

Question sevenEights() {
    return Question::named(TopicId::TimesTables, "7*8=?");
}

// Right in the eight times table, but for 7 × 8.
std::vector<Recorded> oneWeakFact() {
    std::vector<Recorded> history;
    for (int round = 0; round < 5; ++round) {
        for (const Question& fact : factsOf(TopicId::TimesTables)) {
            if (fact.table() == 8)
                history.push_back(answerTo(fact, fact != sevenEights()));
        }
    }
    return history;
}

} // namespace

class PaperTest : public Suite {
    Q_OBJECT

private slots:
    void theTableHasARowForEachPupilAndFact() {
        ClassRecords records{"Oak", {}, {}};
        const Question seven = friendOfTen(7);
        const Question two = friendOfTen(2);
        addPupil(records, "Zoë", "王", {answerTo(seven, false), answerTo(two, true, 6500)});
        addPupil(records, "Bo", "Lee, Jr");
        QVERIFY(classCsv(records).startsWith("\xef\xbb\xbf"
                                             "Class,Given name,"));
        const QStringList rows = rowsOf(records);
        QCOMPARE(rows.size(), 1 + (2 * 11) + 1);
        QVERIFY(rows.contains("Oak,Zoë,王,,Friends of 10,7 + ? = 10,Wrong,No,1,0,,K.OA.A.4,1NF-1"));
        QVERIFY(rows.contains("Oak,Zoë,王,,Friends of 10,2 + ? = 10,Slow,No,1,1,6.5,K.OA.A.4,1NF-1"));
        QVERIFY(rows.contains("Oak,Bo,\"Lee, Jr\",,Friends of 10,,Untried,No,0,0,,K.OA.A.4,1NF-1"));

        QVERIFY(rowsOf(records, QLocale("de_DE"))
                    .contains("Oak;Zoë;王;;Friends of 10;2 + ? = 10;Slow;No;1;1;\"6,5\";K.OA.A.4;1NF-1"));
        QCOMPARE(localSize(QLocale("de_DE")), Size::A4);
        QVERIFY(rowsOf(records, QLocale("es_MX")).first().startsWith("Class,"));
        QCOMPARE(localSize(QLocale("es_MX")), Size::Letter);
    }

    void nothingTypedBecomesAFormulaOrADate() {
        const auto cellFor = [](const QString& name) {
            ClassRecords records{name, {}, {}};
            addPupil(records, "Pupil", "");
            return rowsOf(records).at(1).section(",Pupil,", 0, 0);
        };
        for (const QString name : {"=SUM(A1)", "+x", "-x", "@x", "＝x", "3/4", "1-2", "007", "May 5", "3-mar",
                                   "1E5", "4 P", "10:30", "True", "#N/A", "50%"})
            QCOMPARE(cellFor(name), '\'' + name);
        for (const QString name :
             {"Year 3", "3B", "3A", "May", "Maya 5", "O'Neil", "<b>Al</b>", "Anne-Marie", "محمد"})
            QCOMPARE(cellFor(name), name);
        QCOMPARE(cellFor("\t\r\n =x"), "'=x");
        QCOMPARE(cellFor("a;=x"), "\"a;'=x\"");
        QCOMPARE(cellFor("say \"hi\"\nnow"), "\"say \"\"hi\"\" now\"");
    }

    void weakFactsComeFirstAndAreToppedUpFromTheSameTable() {
        const Learner learner{oneWeakFact(), Mastery(oneWeakFact(), sampleToday)};
        Random random(1);
        const Practice practice = practiceFor(learner, setsFor(learner), random);
        QCOMPARE(practice.weak, 1U);
        QCOMPARE(practice.facts.front(), sevenEights());
        for (const Question& fact : std::span(practice.facts).first(12))
            QCOMPARE(fact.table(), 8);
        QCOMPARE(setsFor({}), std::vector{TopicId::BondsOfTen});
    }

    void anOlderChildIsNotSentHomeWithAnInfantsFacts() {
        Random random(1);
        // Placement begins with easy questions.
        std::vector<Recorded> history{answerTo(friendOfTen(7), true)};
        const auto setsNow = [&history] { return setsFor({history, Mastery(history, sampleToday)}); };
        QCOMPARE(setsNow(), std::vector{TopicId::BondsOfTen});
        for (int index = 0; index < 10; ++index) {
            const Question question = itemsOf(stationsOf(Strand::Decimals).back()).front().another(random);
            history.push_back({question.attempt(question.answer(), 5000), sampleToday});
        }
        QCOMPARE(setsNow(), std::vector{TopicId::TimesTables});
        // A teacher may have sent them back.
        history.resize(40, answerTo(friendOfTen(7), false));
        QCOMPARE(setsNow(), std::vector{TopicId::BondsOfTen});
    }

    void eachParentGetsOnePageAboutTheirOwnChild() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
        ClassRecords records = sampleClass();
        addPupil(records, "Eve", "Eights", oneWeakFact());
        const QStringList names{"SiobhánO'Neil", "=SUM(A1)%1", "<b>Al</b>&amp;", "Wolfeschlegelsteinhausen",
                                QString(400, 'W')};
        for (const auto& [size, box] : {std::pair{Size::A4, "595"}, {Size::Letter, "612"}}) {
            const QByteArray pdf = finished(parentPages(records, size));
            QVERIFY(pdf.contains(QByteArray("/MediaBox [0 0 ") + box));
            const QStringList pages = pagesOf(pdf, QString("parents-") + box);
            QCOMPARE(pages.size(), records.pupils.size());
            for (const QString& name : names)
                QVERIFY2(pages.filter(name).size() == 1, qPrintable(name));
            QCOMPARE(pages.filter("Year3<i>Oak</i>").size(), pages.size());
            QVERIFY(pages.last().contains("11of132"));
            QVERIFY(pages.last().contains("3.OA.C.7·4NF-1"));
            QVERIFY(pages.last().section("practiseathome", 1).contains("7×8=56"));
        }
    }

    void theTableAndTheParentsPageAgreeOverATerm() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
        Random random(1);
        ClassRecords records{"Oak", {}, {}};
        const std::vector<Question> facts = factsOf(TopicId::TimesTables);
        for (int pupil = 0; pupil < 24; ++pupil) {
            // Some meet few facts, some know few, and some are slow. The term ends with a holiday.
            const int met = random.between(12, 132);
            const int known = random.between(0, met + 40);
            const int slowest = random.between(2000, 9000);
            std::vector<Recorded> history(random.between(20, 2500));
            for (std::size_t index = 0; index < history.size(); ++index) {
                const int fact = random.between(0, met - 1);
                history[index] = answerTo(facts[fact], random.chance(fact < known ? 0.97 : 0.3),
                                          random.between(900, slowest));
                history[index].day = sampleToday + static_cast<int>(80 * index / history.size()) - 100;
            }
            addPupil(records, QString("P%1").arg(pupil), "", history);
        }
        const QStringList rows = rowsOf(records);
        const QStringList pages = pagesOf(finished(parentPages(records, Size::A4)), "parents-term");
        QSet<QString> topicStandings;
        for (int pupil = 0; pupil < 24; ++pupil) {
            const QStringList own = rows.filter(QString("Oak,P%1,").arg(pupil));
            QMap<QString, int> grid;
            for (qsizetype index = 1; const Question& fact : facts) {
                const QString standing = standingName(records.learners[pupil].mastery.standingOf(fact));
                QCOMPARE(own[index++].section(',', 6, 6), standing);
                ++grid[standing];
            }
            const QString whole = own.first().section(',', 6, 6);
            topicStandings << whole;
            QCOMPARE(whole == "Fluent", grid["Fluent"] > 66);
            QCOMPARE(whole == "Untried", grid["Untried"] == 132);
            const int most = std::max({grid["Wrong"], grid["Slow"], grid["Untried"]});
            const bool failing = records.learners[pupil].mastery.of(TopicId::TimesTables).share() < 0.7;
            if (whole != "Fluent" && grid["Untried"] > std::max(grid["Wrong"], grid["Slow"]))
                QCOMPARE(whole, failing ? "Wrong" : "Begun");
            else
                QVERIFY(whole == "Fluent" || grid[whole] == most);
            if (grid["Fluent"] > 0)
                QVERIFY(pages[pupil].contains(QString("%1of132fluent").arg(grid["Fluent"])));
            QCOMPARE(pages[pupil].contains(QString("+%1slowly").arg(grid["Slow"])), grid["Slow"] > 0);
        }
        QVERIFY(topicStandings.contains({"Fluent", "Wrong", "Begun"}));
    }

    void aParentSeesTheFiguresOfTheDesk() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
        ClassRecords records{"Oak", {}, {}};
        addPupil(records, "Ava", "", practised({TopicId::TimesTables}, 2400));
        Ledger& ledger = records.learners.front().ledger;
        ledger.scores = {{sampleToday - 20, 14, 25, 25}, {sampleToday - 1, 23, 25, 25}};
        const Dates dates{sampleToday - 45, sampleToday};
        const Growth growth = growthOf(ledger, dates);
        const Totals totals = ledger.totalsOf(dates);
        QCOMPARE(growth.trend, Trend::Up);
        const QString page =
            pagesOf(finished(parentPages(records, Size::Letter, dates)), "parents-dates").value(0);
        for (QString words :
             {datesText(dates), "Minutes" + numberText(totals.minutes()) + "Days",
              "Accuracy" + percentText(totals.accuracy()), "Speed" + secondsText(totals.seconds()),
              "Factsfluent" + numberText(growth.facts.now), QString("Tablescheck23"),
              QString("ChangeImproving")})
            QVERIFY2(page.contains(words.remove(' ')), qPrintable(words));
        for (const Measure measure : {Measure::Minutes, Measure::Accuracy, Measure::Speed, Measure::Learnt,
                                      Measure::Fluent, Measure::Change, Measure::Check})
            QVERIFY(page.contains(measureMeaning(measure).remove(' ')));
    }

    void onlyTheTeachersCurriculumIsPrinted() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
        for (const Curriculum own :
             {Curriculum::Both, Curriculum::England, Curriculum::CommonCore, Curriculum::Neither}) {
            ClassRecords records{"Oak", {}, {}, own};
            addPupil(records, "Ava", "", {answerTo(friendOfTen(7), true)});
            addPupil(records, "Newcomer", "");
            QStringList pages =
                pagesOf(finished(pdfOf(worksheetNamed("facts"), {records, Size::A4, "bonds.10"})));
            pages = pages.first(2) + pagesOf(finished(parentPages(records, Size::A4)));
            QCOMPARE(pages.size(), 4);
            for (const QString& page : std::as_const(pages)) {
                for (const char* words : {"England", "1NF-1"})
                    QCOMPARE(page.contains(words), own == Curriculum::Both || own == Curriculum::England);
                for (const char* words : {"CommonCore", "K.OA.A.4"})
                    QCOMPARE(page.contains(words), own == Curriculum::Both || own == Curriculum::CommonCore);
            }
        }
    }

    void afterOneRaceItIsTooEarlyToSay() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
        ClassRecords records{"Oak", {}, {}};
        std::vector<Recorded> race(13, answerTo(sevenEights(), false));
        race.resize(70, answerTo(sevenEights(), true));
        addPupil(records, "Ava", "", race);
        const QString page = pagesOf(finished(parentPages(records, Size::A4))).value(0);
        QVERIFY(page.contains("tooearlytosay") && !page.contains("Improving") && !page.contains("isworking"));
    }

    void aFluentFactIsNotSentHomeToPractise() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
        ClassRecords records{"Oak", {}, {}};
        addPupil(records, "Ava", "", {answerTo(sevenEights(), true)});
        QCOMPARE(pagesOf(finished(parentPages(records, Size::A4))).value(0).count(u"7×8=56"), 0);
    }

    void everyLevelGivesASheetAndAKey() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
        for (const Worksheet& worksheet : allWorksheets()) {
            QVERIFY(QFile::exists(assets::pathOf(worksheet.picture + ".svg")));
            for (const Choice& level : worksheet.levels()) {
                const QStringList pages = pagesOf(finished(pdfOf(worksheet, {{}, Size::A4, level.value, 7})),
                                                  worksheet.id + '-' + level.value);
                // A kyu paper has two pages, and a certificate has no key.
                const bool keyed = level.value != "certificate";
                QCOMPARE(pages.size(), level.value.startsWith("kyu-") ? 4 : keyed ? 2 : 1);
                // A sheet of chosen tables is headed by what was chosen.
                QString heading =
                    level.value == "chosen-tables" ? topicName(TopicId::TimesTables) : level.name;
                QVERIFY2(pages.first().contains(heading.remove(' ')), qPrintable(heading));
                QVERIFY(!pages.first().contains("Answerkey"));
                QVERIFY(pages.last().contains(keyed ? "Answerkey" : "notanofficialone"));
            }
        }
    }

    void everyStationHasAWorksheetWithAnswers() {
        const Worksheet facts = worksheetNamed("facts");
        const QList<Choice> levels = facts.levels();
        for (const TopicId topic : allStations()) {
            const QString key = QString::fromUtf8(topicOf(topic).key);
            QVERIFY2(std::ranges::count(levels, key, &Choice::value) == 1, qPrintable(key));
            Random random(1);
            const Sheet sheet = facts.compose({key}, {}, random);
            QCOMPARE(sheet.topics, std::vector{topic});
            QVERIFY2(sheet.exercises.size() >= 6 && sheet.exercises.size() % sheet.columns == 0,
                     qPrintable(key));
            QVERIFY(!sheet.instruction.isEmpty() && !sheet.keyNote.isEmpty());
            QVERIFY2(std::ranges::count(sheet.exercises, QString(), &Exercise::answer) == 0, qPrintable(key));
        }
    }

    void onlyTheKeyHasTheProducts() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
        const Order order{{}, Size::A4, "multiply.long", 7};
        const QStringList pages = pagesOf(finished(pdfOf(worksheetNamed("facts"), order)));
        Random random(order.seed, 0);
        for (const Exercise& exercise :
             worksheetNamed("facts").compose({order.level}, {}, random).exercises) {
            QVERIFY2(!pages.first().contains(exercise.answer), qPrintable(exercise.answer));
            QVERIFY2(pages.last().contains(exercise.answer), qPrintable(exercise.answer));
        }
    }

    void eachPupilGetsTheirOwnFacts() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
        Order order{sampleClass(), Size::Letter, "", 3};
        addPupil(order.records, "Eve", "Eights", oneWeakFact());
        addPupil(order.records, "Ninth", "Pupil");
        const QStringList pages = pagesOf(finished(pdfOf(worksheetNamed("facts"), order)), "facts-class");
        QCOMPARE(pages.size(), 9 + 2);
        QVERIFY(pages[7].contains("EveEights"));
        // The second time, it is the other way round.
        QCOMPARE(pages[7].count("7×8"), 2);
        QCOMPARE(pages[7].count("7×8="), 1);
        QVERIFY(!pages[8].contains("×"));
        QCOMPARE(pages[9].section("EveEights", 1).count("56"), 2 + pages[7].count("8×7="));
        QVERIFY(pages[10].contains("NinthPupil"));
    }

    void theKeyWorksEachEquationOnTheSheet() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
        const QStringList pages = pagesOf(
            finished(pdfOf(worksheetNamed("equations"), {sampleClass(), Size::Letter, "medium-too", 5})),
            "equations-class");
        QCOMPARE(pages.size(), 7 + 1);
        // A division may be stacked, and then its bar is no character.
        const auto isOn = [](QString page, const std::u32string& line) {
            return page.remove(u'÷').contains(algebra::printed(line).remove(' ').remove(u'÷'));
        };
        int found = 0;
        for (const algebra::Problem& problem : algebra::problemsOf(algebra::Level::MediumToo)) {
            if (!isOn(pages.first(), problem.equation))
                continue;
            ++found;
            for (const algebra::Line& line : problem.lines)
                QVERIFY(isOn(pages.last(), line.text));
        }
        QCOMPARE(found, 8);
    }

    void aSeedGivesTheSameSheetOnAnyThread() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
        for (const Worksheet& worksheet : allWorksheets()) {
            QByteArray pdf;
            const std::unique_ptr<QThread> worker(
                QThread::create([&] { pdf = finished(pdfOf(worksheet, {{}, Size::A4, "", 1})); }));
            worker->start();
            worker->wait();
            QCOMPARE(pagesOf(finished(pdfOf(worksheet, {{}, Size::A4, "", 1}))), pagesOf(pdf));
            QVERIFY(pagesOf(finished(pdfOf(worksheet, {{}, Size::A4, "", 2})))
                        .replaceInStrings("Sheet2", "Sheet1") != pagesOf(pdf));
        }
    }
};

NUMBERYARD_SUITE(PaperTest)

#include "paper_test.moc"
