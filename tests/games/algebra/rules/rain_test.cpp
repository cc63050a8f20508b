#include "games/algebra/rules/rain.h"
#include "support/suite.h"

#include <set>

using namespace numberyard;
using namespace numberyard::algebra;
using namespace numberyard::test;

namespace {

bool anyOverlap(const Rain& rain, const std::vector<Drop>& drops) {
    return std::ranges::any_of(drops, [&](const Drop& one) {
        return std::ranges::any_of(drops, [&](const Drop& other) {
            return one.id < other.id && one.column == other.column &&
                   std::abs(rain.depthOf(one) - rain.depthOf(other)) < 0.999;
        });
    });
}

struct Weather {
    double drops = 0;
    double span = 0;
};

Weather weatherOver(Rain& rain, Millis time) {
    double count = 0;
    double spans = 0;
    for (Millis passed = 0; passed < time; passed += stepMs) {
        rain.step(Speed::Normal);
        for (const Drop& drop : rain.drops()) {
            count += 1;
            spans += drop.span;
        }
    }
    return {count * stepMs / time, spans / count};
}

} // namespace

class RainTest : public Suite {
    Q_OBJECT

private slots:
    void noSymbolIsAwayForTwoSecondsAndNoneOverlap_data() {
        QTest::addColumn<QSize>("shape");
        QTest::addColumn<int>("takeEvery");
        for (const QSize shape :
             {QSize(4, 8), QSize(6, 9), QSize(8, 9), QSize(8, 4), QSize(10, 5), QSize(22, 4), QSize(1, 1)}) {
            for (const int takeEvery : {1000000, 1000, 100})
                QTest::addRow("%dx%d, %d", shape.width(), shape.height(), takeEvery) << shape << takeEvery;
        }
    }

    void noSymbolIsAwayForTwoSecondsAndNoneOverlap() {
        const QFETCH(QSize, shape);
        const QFETCH(int, takeEvery);
        for (const Speed speed : {Speed::Normal, Speed::Slowest}) {
            Random random(7);
            Rain rain(random.fork());
            rain.reshape(shape.width(), shape.height());
            std::array<Millis, 16> seen{};
            for (Millis time = stepMs; time < 180000; time += stepMs) {
                rain.step(speed);
                const std::vector<Drop> drops = rain.drops();
                for (const Drop& drop : drops)
                    seen.at(static_cast<std::size_t>(drop.symbol.value)) = time;
                QCOMPARE_LE(time - std::ranges::min(seen), 2000);
                QVERIFY(drops.size() <= 40 && rain.isSound());
                QVERIFY(time % 200 != 0 || !anyOverlap(rain, drops));
                if (time % takeEvery == 0)
                    rain.take(drops.at(random.next() % drops.size()).id);
            }
        }
    }

    void afterHalfAnHourItRainsAsItDidAtFirst() {
        Rain rain(Random(3));
        rain.reshape(6, 9);
        const Weather first = weatherOver(rain, 120000);
        weatherOver(rain, 28 * 60000);
        const Weather last = weatherOver(rain, 120000);
        QCOMPARE_GT(first.drops, 24);
        NUMBERYARD_NEAR(last.drops, first.drops, 0.05 * first.drops);
        NUMBERYARD_NEAR(last.span, first.span, 0.03 * first.span);
    }

    void speedsVaryAndTheSettingSlowsThem() {
        Rain rain(Random(1));
        std::set<Millis> seconds;
        for (int step = 0; step < 3000; ++step) {
            rain.step(Speed::Normal);
            seconds.insert(rain.drops().back().span / 1000);
        }
        seconds.erase(10);
        QCOMPARE(seconds, (std::set{6, 7, 8, 9}));
        const Millis before = rain.clock();
        for (int step = 0; step < 50; ++step)
            rain.step(Speed::Slowest);
        QCOMPARE(rain.clock() - before, 500);
    }

    void theSameShapeChangesNothing() {
        Rain rain(Random(1));
        const Rain before = rain;
        rain.reshape(rain.columns(), rain.rows());
        rain.take(-1);
        QVERIFY(rain == before);
    }
};

NUMBERYARD_SUITE(RainTest)
#include "rain_test.moc"
