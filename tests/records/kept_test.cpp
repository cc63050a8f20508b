#include "base/snapshot.h"
#include "core/random.h"
#include "devices/tablet.h"
#include "gamekit/preferences.h"
#include "gamekit/ticker.h"
#include "learning/question.h"
#include "support/facts.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace numberyard;
using namespace numberyard::test;

namespace {

struct Sample {
    Random random;
    std::vector<Question> facts;
    std::array<int, 2> pair{};
    std::map<std::string, double> shares;
    bool flag = true;

    bool operator==(const Sample&) const = default;

    static void fields(auto& self, auto&& field) {
        field("random", self.random);
        field("facts", self.facts);
        field("pair", self.pair);
        field("shares", self.shares);
        field("flag", self.flag);
    }
};

} // namespace

class KeptTest : public Suite {
    Q_OBJECT

private slots:
    void aSnapshotIsExact() {
        const Sample sample{Random(~0ULL, 3), {friendOfTen(1)}, {4, -5}, {{"é", 1.0 / 3}}, false};
        QVERIFY(snapshot::load<Sample>(snapshot::save(sample)) == sample);
    }

    void aMissingFieldKeepsItsDefault() { QVERIFY(snapshot::load<Sample>({{"unknown", 1}}) == Sample{}); }

    void anotherShapeIsRefused() {
        for (const QJsonObject& json :
             QList<QJsonObject>{{{"flag", 1}},
                                {{"pair", QJsonArray{1}}},
                                {{"pair", QJsonArray{1, 1e30}}},
                                {{"random", QJsonObject{{"state", "x"}}}},
                                {{"facts", QJsonArray{QJsonObject{{"topic", "juggling"}}}}},
                                {{"shares", QJsonObject{{"a", "b"}}}}})
            QVERIFY(!snapshot::load<Sample>(json));
    }

    void onlyChosenPreferencesAreStored() {
        const QTemporaryDir folder;
        {
            Tablet tablet(folder.path());
            tablet.settle();
            Preferences preferences(tablet.records.device(), {{"calm", true}},
                                    {{"muted", true}, {"language", "es"}}, {});
            QVERIFY(preferences.calm() && preferences.muted());
            preferences.setLowReach(true);
            preferences.setLanguage("en");
            QCOMPARE(preferences.language(), "en");
        }
        Tablet tablet(folder.path());
        tablet.settle();
        const Preferences preferences(tablet.records.device(), {}, {}, {});
        QVERIFY(preferences.lowReach() && !preferences.muted() && !preferences.calm());
        QCOMPARE(preferences.language(), "en");
    }

    void alarmsRingInOrderUnlessTheyAreStoppedOrSetAgain() {
        TimerTicker ticker;
        QString rung;
        Alarm late(ticker, [&] { rung += "late"; });
        Alarm early(ticker, [&] { rung += "early "; });
        Alarm stopped(ticker, [&] { rung += "stopped "; });
        late.start(1);
        early.start(20);
        stopped.start(10);
        late.start(40);
        stopped.stop();
        QTRY_COMPARE(rung, "early late");
    }

    void theRealTickerStepsOnlyWhileRunning() {
        TimerTicker ticker;
        int steps = 0;
        connect(&ticker, &Ticker::stepped, this, [&] { ticker.setRunning(++steps < 3); });
        ticker.setRunning(true);
        QTRY_COMPARE(steps, 3);
        QVERIFY(ticker.now() >= qint64{3} * stepMs);
    }
};

NUMBERYARD_SUITE(KeptTest)
#include "kept_test.moc"
