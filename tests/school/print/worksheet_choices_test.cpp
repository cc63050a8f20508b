#include "devices/tablet.h"
#include "games/algebra/model/descriptor.h"
#include "reading_paper.h"
#include "sample_class.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::paper;
using namespace numberyard::test;

class WorksheetChoicesTest : public Suite {
    Q_OBJECT

    static void changeSets(Tablet& tablet, const std::function<void(algebra::EquationSets&)>& change) {
        const SharedRecords school = tablet.of(schoolSubject);
        Kept<algebra::EquationSets> kept = algebra::setsIn(*school);
        algebra::EquationSets sets = *kept;
        change(sets);
        kept.set(sets);
        tablet.settle();
    }

private slots:
    void everyChosenTableIsAskedAndNoOther() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
        Order order{{"Oak", {}, {}}, Size::A4, "chosen-tables", 3};
        // She is weak in many products, of every table, and has met no division.
        addPupil(order.records, "Ava", "", practised({TopicId::TimesTables}, 200));
        order.choices = {{"tables", {"12", "7", "99"}}, {"operation", {"both"}}};
        const QString both = pagesOf(finished(pdfOf(worksheetNamed("facts"), order)), "tables-both").value(0);
        QVERIFY(both.contains("Multiplyinganddividing·7,12"));
        QVERIFY(both.count("×") >= 6 && both.count("÷") >= 6);
        order.choices["operation"] = QStringList{"divide"};
        const QString divisions = pagesOf(finished(pdfOf(worksheetNamed("facts"), order))).value(0);
        QCOMPARE(divisions.count("÷"), 20);
        QCOMPARE(divisions.count("÷7"), 10);
        QCOMPARE(divisions.count("÷12"), 10);
        order.choices.clear();
        const QString usual = pagesOf(finished(pdfOf(worksheetNamed("facts"), order))).value(0);
        QVERIFY(usual.contains("Multiplying·2,5,10") && !usual.contains("÷"));
    }

    void aTeachersSetIsPrintedWholeAndInOrder() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
        std::vector<std::string> equations{"2x+=7"};
        for (int number = 101; number <= 111; ++number)
            equations.push_back("2x+1=" + std::to_string((2 * number) + 1));
        Worksheet sheet;
        {
            Tablet board;
            changeSets(board, [&](algebra::EquationSets& sets) {
                sets.put({"set-1", "<b>Friday</b>", equations});
                sets.put({"set-2", "In doubt", {"2x+=7"}});
                sets.put({"set-3", "Long", {"3(2x+5)-4(x-1)+7=2(x+9)-5(x-4)+38", "5(y-2)=3(y+4)"}});
            });
            sheet = withMadeLevels(worksheetNamed("equations"), *board.of(schoolSubject));
        }
        QCOMPARE(sheet.levels().size(), 3 + 13 + 2);
        const QStringList pages =
            pagesOf(finished(pdfOf(sheet, {{}, Size::Letter, "set-1"})), "equations-own");
        QCOMPARE(pages.size(), 2 + 2);
        QCOMPARE(pages.filter("<b>Friday</b>").size(), 4);
        const QString sheets = pages[0] + pages[1];
        qsizetype place = 0;
        for (int number = 101; number <= 111; ++number) {
            place = sheets.indexOf(QString("+1=%1").arg((2 * number) + 1), place);
            QVERIFY(place > 0);
            QVERIFY(!sheets.contains(QString("=%1").arg(number)));
            QVERIFY((pages[2] + pages[3]).contains(QString("=%1").arg(number)));
        }
        QVERIFY(pagesOf(finished(pdfOf(sheet, {{}, Size::A4, "set-3"})), "equations-long")
                    .last()
                    .contains("=11"));
        QVERIFY(pagesOf(finished(pdfOf(sheet, {{}, Size::A4, "medium"}))).first().contains("Findx"));
    }

    void setsFromTwoDevicesArePrintedAsTheGameHasThem() {
        Tablet board;
        Tablet laptop;
        changeSets(board, [](algebra::EquationSets& sets) {
            for (const char* id : {"set-1", "set-2", "set-3"})
                sets.put({id, "First", {"x+1=2"}});
        });
        laptop.takeFrom(board);
        changeSets(board, [](algebra::EquationSets& sets) {
            sets.put({"set-1", "Renamed", {"x+1=2"}});
            sets.put({"set-3", "Tied here", {"x+1=2"}});
        });
        changeSets(laptop, [](algebra::EquationSets& sets) {
            sets.remove("set-2");
            sets.put({"set-3", "Tied there", {"x+1=2"}});
            sets.put({"set-4", "New", {"x+1=5"}});
        });
        board.takeFrom(laptop);
        const SharedRecords school = board.of(schoolSubject);
        const Kept<algebra::EquationSets> ofTheGame = algebra::setsIn(*school);
        QStringList expected;
        for (const algebra::EquationSet& set : ofTheGame->items)
            expected << QString::fromStdString(set.id + set.name);
        QStringList printed;
        for (const MadeLevel& level : worksheetNamed("equations").made(*school))
            printed << level.choice.value + level.choice.name;
        QCOMPARE(printed.size(), 3);
        QCOMPARE(printed, expected);
    }

    void aTopicFindsItsWorksheet() {
        const auto found = [](TopicId topic) {
            const std::optional<Fitting> fitting = worksheetFor(allWorksheets(), topic);
            const bool listed = fitting && std::ranges::count(fitting->worksheet.levels(), fitting->level,
                                                              &Choice::value) == 1;
            return listed ? fitting->worksheet.id + ' ' + fitting->level : QString();
        };
        for (const TopicId topic : allTopics())
            QCOMPARE(found(topic).isEmpty(),
                     topicOf(topic).game == "squad" || topicOf(topic).key.starts_with("light."));
        QCOMPARE(found(TopicId::BondsOfTen), "facts bonds.10");
        QCOMPARE(found(TopicId::ReadingPlaces), "abacus 2");
        QCOMPARE(found(TopicId::DividingOnBeads), "abacus quotients");
        QCOMPARE(found(TopicId::KyuPapers), "abacus kyu-10");
        QCOMPARE(found(TopicId::AddingThroughTen), "facts add.ten");
        QCOMPARE(found(TopicId::UndoingProducts), "equations medium");
        QCOMPARE(found(TopicId::PlanningReflections), "mirrors easy");
    }
};

NUMBERYARD_SUITE(WorksheetChoicesTest)

#include "worksheet_choices_test.moc"
