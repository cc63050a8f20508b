#include "kit/drawing/cards.h"
#include "kit/drawing/tools.h"
#include "kit/samples.h"
#include "support/suite.h"

using namespace Qt::StringLiterals;

namespace numberyard::test {
namespace {

constexpr int layoutRounds = 3;
// In a window of 1920 × 1080. The numeral on a counter or in a fraction is the smallest.
constexpr double leastTextSize = 18;
constexpr double leastPlaceSize = 30;

// Everything that is wrong with what was drawn in that box.
QStringList layoutFaults(const kit::Scene& scene, QRectF box, double leastText) {
    QStringList faults;
    if (scene.bounds().isEmpty())
        faults << u"is empty"_s;
    else if (!box.adjusted(-0.5, -0.5, 0.5, 0.5).contains(scene.bounds()))
        faults << u"leaves its box"_s;
    const std::vector<kit::Scene::Words>& words = scene.words();
    for (auto one = words.begin(); one != words.end(); ++one) {
        if (one->size < leastText)
            faults << u"has %1 at a size of %2"_s.arg(one->text).arg(one->size);
        // A letter's box has a little room at each side, which its neighbour's may share.
        const double shared = 0.06 * one->size;
        for (auto other = words.begin(); other != one; ++other) {
            if (one->box.adjusted(shared, 0, -shared, 0).intersects(other->box))
                faults << u"has %1 on %2"_s.arg(one->text, other->text);
        }
    }
    return faults;
}

class LayoutFaults {
public:
    LayoutFaults(QSizeF size, bool fullSize) : m_box({30, 20}, size), m_fullSize(fullSize) {}

    void check(const QString& name, const std::function<void(kit::Scene&, QRectF)>& draw) {
        kit::Scene scene(m_fullSize ? 4 : 2);
        draw(scene, m_box);
        if (const QStringList faults = layoutFaults(scene, m_box, m_fullSize ? leastTextSize : 0);
            !faults.isEmpty())
            m_found << name + u' ' + faults.first();
    }

    [[nodiscard]] QString report() const { return m_found.mid(0, 12).join(u'\n'); }

private:
    QRectF m_box;
    bool m_fullSize;
    QStringList m_found;
};

void addLayoutBoxes(QSizeF wide, QSizeF portrait, QSizeF lane) {
    QTest::addColumn<QSizeF>("size");
    QTest::addColumn<bool>("fullSize");
    QTest::newRow("wide") << wide << true;
    QTest::newRow("portrait") << portrait << true;
    QTest::newRow("lane") << lane << false;
}

} // namespace

class KitLayoutTest : public Suite {
    Q_OBJECT

private slots:
    static void theCheckFindsEachFault() {
        const QRectF box(0, 0, 400, 100);
        kit::Scene scene;
        QCOMPARE(layoutFaults(scene, box, 20), QStringList{u"is empty"_s});
        scene.write(u"12"_s, {100, 50}, 40);
        QCOMPARE(layoutFaults(scene, box, 20), QStringList());
        scene.write(u"3"_s, {110, 60}, 10);
        scene.disc({380, 0, 30, 30}, {});
        QCOMPARE(layoutFaults(scene, box, 20),
                 QStringList({u"leaves its box"_s, u"has 3 at a size of 10"_s, u"has 3 on 12"_s}));
    }

    static void questionsFit_data() { addLayoutBoxes({1100, 380}, {700, 420}, {420, 170}); }

    static void questionsFit() {
        QFETCH(const QSizeF, size);
        QFETCH(const bool, fullSize);
        LayoutFaults faults(size, fullSize);
        for (const Question& question : samplesOfEveryTopic(layoutRounds, 1)) {
            for (const std::string& filling : {std::string(), std::string(question.answer())}) {
                // A choice is not written in the blank if it is a whole sum.
                const kit::Setting setting{.size = 150,
                                           .blank = {filling.find('=') == std::string::npos ? filling : ""}};
                faults.check(tagOf(question), [&](kit::Scene& scene, QRectF box) {
                    kit::drawQuestion(scene, question, box, setting, true);
                });
            }
        }
        QVERIFY2(faults.report().isEmpty(), qPrintable(faults.report()));
    }

    static void correctionsFit_data() { addLayoutBoxes({1400, 420}, {700, 520}, {420, 200}); }

    static void correctionsFit() {
        QFETCH(const QSizeF, size);
        QFETCH(const bool, fullSize);
        LayoutFaults faults(size, fullSize);
        Random random(2);
        for (const Question& question : samplesOfEveryTopic(layoutRounds, 2)) {
            const Term wild = random.anyOf<Term>(
                {"", "0", "1", "7", "13", "-40", "0.001", "99999", "999999999", "7/9", "2 11/12"});
            for (const Term& given : {wrongAnswerTo(question), wild}) {
                faults.check(tagOf(question) + u" after "_s + QString::fromStdString(given),
                             [&](kit::Scene& scene, QRectF box) {
                                 kit::drawStrategy(scene, correctionOf(question, given), box, 64, given);
                             });
            }
        }
        QVERIFY2(faults.report().isEmpty(), qPrintable(faults.report()));
    }

    static void modelsFitAsTheyAreBuilt_data() { addLayoutBoxes({1500, 480}, {960, 520}, {700, 260}); }

    static void modelsFitAsTheyAreBuilt() {
        QFETCH(const QSizeF, size);
        QFETCH(const bool, fullSize);
        LayoutFaults faults(size, fullSize);
        Random random(3);
        for (const Question& question : samplesOfEveryTopic(layoutRounds, 3)) {
            const Figure& model = question.parts().model;
            kit::Handling handling = handlingOf(model, false, random.chance(0.5));
            kit::Slots places;
            const auto draw = [&](kit::Scene& scene, QRectF box) {
                places = kit::drawFigure(scene, model, box, &handling);
            };
            faults.check(tagOf(question) + u" at first"_s, draw);
            for (std::size_t index = 0; index < places.size(); ++index)
                handling.counts[index] = model.amounts[index].given
                                             ? handling.counts[index]
                                             : random.between(0, static_cast<int>(places[index].size()));
            faults.check(tagOf(question) + u" on the way"_s, draw);
            handling = handlingOf(model, true, handling.outlined);
            faults.check(tagOf(question) + u" built"_s, draw);
        }
        QVERIFY2(faults.report().isEmpty(), qPrintable(faults.report()));
    }

    static void toolsFitHoweverFull_data() { modelsFitAsTheyAreBuilt_data(); }

    static void toolsFitHoweverFull() {
        QFETCH(const QSizeF, size);
        QFETCH(const bool, fullSize);
        LayoutFaults faults(size, fullSize);
        Random random(4);
        for (int trial = 0; trial < 30 * kit::toolCount; ++trial) {
            const kit::Tool tool = kit::toolOf(trial % kit::toolCount);
            Figure figure = tool.figure;
            for (Amount& amount : figure.amounts) {
                amount.count =
                    random.between(0, figure.kind == Figure::Kind::PartWhole ? 10 : kit::mostBlocks);
                if (!tool.units.empty())
                    amount.unit = tool.oneUnit && &amount != figure.amounts.data()
                                      ? figure.amounts.front().unit
                                      : random.anyOf(tool.units);
            }
            figure = kit::trimmed(figure);
            kit::Handling handling = handlingOf(figure, true);
            handling.free = true;
            faults.check(QString::fromStdString(kit::readingOf(figure)), [&](kit::Scene& scene, QRectF box) {
                kit::drawFigure(scene, figure, box, &handling);
            });
        }
        QVERIFY2(faults.report().isEmpty(), qPrintable(faults.report()));
    }

    static void everyPlaceTakesAFinger() {
        QStringList small;
        for (const Question& question : samplesOfEveryTopic(layoutRounds, 5)) {
            const Figure& model = question.parts().model;
            const kit::Handling handling = handlingOf(model, false);
            kit::Scene scene(4);
            const kit::Slots places = kit::drawFigure(scene, model, {0, 0, 1500, 480}, &handling);
            for (std::size_t index = 0; index < places.size(); ++index) {
                const auto isSmall = [](QRectF place) {
                    return std::min(place.width(), place.height()) < leastPlaceSize;
                };
                if (!model.amounts[index].given && std::ranges::any_of(places[index], isSmall))
                    small << tagOf(question);
            }
        }
        QVERIFY2(small.isEmpty(), qPrintable(small.join(u'\n')));
    }
};

NUMBERYARD_SUITE(KitLayoutTest)

} // namespace numberyard::test

#include "kit_layout_test.moc"
