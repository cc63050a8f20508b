#include "gamekit/journeys.h"
#include "games/race/window/traveller.h"
#include "support/suite.h"
#include "window/layout_faults.h"
#include "window/switch_player.h"

#include <QRegularExpression>

using namespace numberyard;
using namespace numberyard::test;

// Each way of playing takes its share of the stations, or all of them if NUMBERYARD_EVERY_STATION is set.
class EveryStationTest : public Suite {
    Q_OBJECT

    static constexpr int ways = 8;

private slots:
    void learnIsBuiltAnsweredExplainedAndSpoken_data() {
        QTest::addColumn<int>("way");
        QTest::addColumn<QString>("language");
        for (int way = 0; const char* name : {"en", "de", "es", "fr", "ar", "zh_CN", "keyboard", "switch"}) {
            QTest::newRow(name) << way << (way < 6 ? name : "en");
            ++way;
        }
    }

    void learnIsBuiltAnsweredExplainedAndSpoken() {
        const QFETCH(int, way);
        const QFETCH(QString, language);
        const bool bySwitch = way == 7;
        const QSize size = QList<QSize>{{1024, 600}, {800, 1280}, {1024, 768}}.at(way % 3);
        AppFixture app({.size = size,
                        .input = way == 6 ? Input::Keyboard : Input::Touch,
                        .language = language,
                        .supports = {.noClocks = true, .calm = true, .oneSwitch = bySwitch}});
        Traveller child(app, bySwitch ? [&app](const QString& key) { SwitchPlayer(app).choose(key); }
                                      : Traveller::Press());
        RacePlayer player(app);
        static const QRegularExpression unspoken("[*_~^/]|%\\d");
        QStringList faults;
        const auto look = [&](const QString& moment) {
            const kit::QuestionView view{child.question()};
            QStringList found = keyFaults(app, QRectF({}, size), false) + textFaults(app, QRectF({}, size)) +
                                overlapFaults(app);
            if (view.spoken().isEmpty() || (view.spoken() + view.explanation()).contains(unspoken))
                found << "cannot be spoken: " + view.spoken() + ' ' + view.explanation();
            for (const QString& fault : std::as_const(found))
                faults << QString::fromStdString(view.question.item()) + ", " + moment + ": " + fault;
        };
        const bool all = qEnvironmentVariableIsSet("NUMBERYARD_EVERY_STATION");
        for (auto place = static_cast<std::size_t>(all ? 0 : way); place < allStations().size();
             place += all ? 1 : ways) {
            emit app.application().shell().map()->wanted(
                lessonFor({Trip::Kind::Learn, allStations()[place]}));
            app.advance(100);
            player.model().closeHelp();
            int asked = 0;
            for (player.awaitQuestion(); player.playing(); player.awaitQuestion()) {
                app.advance(300);
                look("to build");
                if (way == 6 && app.shows("hint")) {
                    for (const char key : child.question().answer())
                        QTest::keyClick(app.window(), key);
                    QCOMPARE(player.model().lane()->given(), QString());
                    QVERIFY(app.shows("hint"));
                }
                child.build();
                look("built");
                const bool rightly = ++asked != 2;
                child.answer(rightly, 0);
                QVERIFY2(player.tally().answers.back().right() == rightly, child.question().id().c_str());
                app.advance(3100);
                look("explained");
                if (bySwitch)
                    SwitchPlayer(app).choose("goOn");
            }
            QVERIFY(journeyOf(*app.recordsOf(guestPupil))->hasLearnt(allStations()[place]));
            app.application().shell().goHome();
        }
        QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.join('\n')));
    }
};

NUMBERYARD_SUITE(EveryStationTest)
#include "every_station_test.moc"
