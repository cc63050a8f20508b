#include "games/soroban/window/soroban_player.h"
#include "support/suite.h"
#include "ui/abacus/rules/field.h"

#include <QAccessible>
#include <QQmlComponent>
#include <QQmlEngine>

using namespace numberyard;
using namespace numberyard::test;

namespace {

// Explore, with the beads ready.
struct Explorer {
    explicit Explorer(abacus::Value value = 0, int rods = 5, const Launch& launch = {}) : app(launch) {
        player.openMenu();
        player.chooseRods(rods);
        app.press("mode-explore");
        player.setBeads(value);
        app.audio().sounds.clear();
        app.audio().volumes.clear();
    }

    [[nodiscard]] QPointF beadsDown(double count) const { return {0, count * player.beadHeight()}; }
    [[nodiscard]] QPointF onBar(int place) const {
        return boundsOf(app.item(QStringLiteral("rod-%1").arg(place))).topLeft() +
               QPointF(player.bead(0, "heaven")->width() / 2, abacus::field::barMiddle * player.beadHeight());
    }

    // Qt hands a moving touch on with the next frame.
    void slide(int finger, QPointF position) {
        app.hands().slide(finger, position);
        app.render();
    }

    AppFixture app;
    SorobanPlayer player{app};
};

// "rod/part" for every bead of which the property is true.
QStringList beadsThatAre(QQuickItem* abacus, const char* property) {
    QStringList found;
    for (const QQuickItem* item : visibleItems(abacus)) {
        if (item->objectName().startsWith("bead-") &&
            item->property("bead").value<QObject*>()->property(property).toBool())
            found << item->parentItem()->objectName().mid(4) + '/' + item->objectName().mid(5);
    }
    return found;
}

// Viénot, Brettel and Mollon's simulation, as the two coordinates that a dichromat has left.
QPointF seenBy(bool protanope, const QColor& colour) {
    const auto linear = [](double channel) { return std::pow(channel, 2.2); };
    const double red = linear(colour.redF());
    const double green = linear(colour.greenF());
    const double share = protanope ? 0.11238 : 0.29275;
    const double blue = linear(colour.blueF()) + ((protanope ? 0.00401 : -0.02234) * (red - green));
    return {std::pow((share * red) + ((1 - share) * green), 1 / 2.2), std::pow(std::max(0.0, blue), 1 / 2.2)};
}

} // namespace

// The abacus view, under real touches.
class AbacusTest : public Suite {
    Q_OBJECT

private slots:
    void aTapMovesABeadAndThoseInItsWay() {
        Explorer explorer;
        for (const auto& [place, part, value] : {std::tuple{0, "heaven", "5"},
                                                 {0, "earth3", "8"},
                                                 {0, "earth4", "9"},
                                                 {0, "earth2", "6"},
                                                 {2, "earth1", "106"},
                                                 {0, "heaven", "101"}}) {
            explorer.player.tapBead(place, part);
            QCOMPARE(explorer.player.beads(), value);
            QCOMPARE(explorer.app.text("headline"), value);
        }
    }

    void aTapShowsAtOnceAndCountsOnceHoweverLong() {
        Explorer explorer;
        Hands& hands = explorer.app.hands();
        const QImage before = explorer.app.screenshot();
        const QPointF bead = explorer.player.centreOf(1, "earth2");
        hands.land(1, bead);
        QVERIFY(explorer.app.screenshot() != before);
        hands.land(2, bead + QPointF(6, 3));
        explorer.app.advance(2000);
        explorer.slide(1, bead + QPointF(30, 2));
        hands.lift(1);
        hands.lift(2);
        hands.pressMouse(bead);
        hands.releaseMouse(bead);
        QCOMPARE(explorer.player.beads(), "20");
    }

    void theClickFollowsTheNumberMoved() {
        Explorer explorer;
        for (int rank = 1; rank <= 4; ++rank)
            explorer.player.tapBead(rank, QStringLiteral("earth%1").arg(rank));
        const QList<double>& volumes = explorer.app.audio().volumes;
        QCOMPARE(explorer.app.audio().sounds.filter("click").size(), 4);
        QVERIFY(volumes.size() == 4 &&
                std::ranges::adjacent_find(volumes, std::greater_equal()) == volumes.end());
    }

    void aDragCarriesItsNeighboursAndIsNotAlsoATap() {
        Explorer explorer;
        const SorobanPlayer& player = explorer.player;
        const QPointF first = player.centreOf(0, "earth1");
        const QPointF third = player.centreOf(0, "earth3");
        const QPointF last = player.centreOf(0, "earth4");
        explorer.app.hands().land(1, third);
        for (const auto& [up, value] : {std::pair{0.25, "0"}, {0.35, "3"}}) {
            explorer.slide(1, third - explorer.beadsDown(up));
            NUMBERYARD_NEAR(third.y() - player.centreOf(0, "earth3").y(), explorer.beadsDown(up).y(), 1);
            explorer.app.advance(300);
            NUMBERYARD_NEAR(first.y() - player.centreOf(0, "earth1").y(), explorer.beadsDown(up).y(), 1);
            QCOMPARE(player.centreOf(0, "earth4"), last);
            QCOMPARE(explorer.app.text("headline"), value);
        }
        QVERIFY(explorer.app.audio().sounds.isEmpty());
        explorer.app.hands().lift(1);
        QCOMPARE(player.beads(), "3");
        NUMBERYARD_NEAR(third.y() - player.centreOf(0, "earth3").y(),
                        explorer.beadsDown(abacus::field::travel).y(), 1);
        QCOMPARE(explorer.app.audio().sounds.size(), 1);
    }

    void aReversedOrCancelledDragChangesNothing() {
        Explorer explorer(7);
        Hands& hands = explorer.app.hands();
        const QPointF bead = explorer.player.centreOf(0, "earth1");
        const std::vector<std::function<void()>> endings{[&] {
                                                             explorer.slide(1, bead);
                                                             hands.lift(1);
                                                         },
                                                         [&] { hands.cancel(); },
                                                         [&] {
                                                             hands.spread(1, {200, 200});
                                                             hands.lift(1);
                                                         }};
        for (const auto& end : endings) {
            hands.land(1, bead);
            explorer.slide(1, bead + explorer.beadsDown(1.5));
            QCOMPARE(explorer.app.text("headline"), "5");
            end();
            QCOMPARE(explorer.player.beads(), "7");
            QCOMPARE(explorer.app.text("headline"), "7");
        }
    }

    void thumbAndFingerPinchOneRod() {
        Explorer explorer;
        Hands& hands = explorer.app.hands();
        for (const auto& [closing, value] : {std::pair{0.8, "700"}, {-0.8, "100"}}) {
            const QPointF finger = explorer.player.centreOf(2, "heaven");
            const QPointF thumb = explorer.player.centreOf(2, "earth2");
            hands.land(1, finger);
            hands.land(2, thumb);
            explorer.slide(1, finger + explorer.beadsDown(closing));
            explorer.slide(2, thumb - explorer.beadsDown(closing));
            hands.lift(2);
            hands.lift(1);
            QCOMPARE(explorer.player.beads(), value);
        }
    }

    void threeRodsWorkAtOnceBesideARestingHand() {
        Explorer explorer(0, 13);
        Hands& hands = explorer.app.hands();
        hands.land(8, explorer.player.centreOf(5, "earth4"), {150, 120});
        hands.land(9, explorer.player.centreOf(0, "earth4"));
        const std::array spots{explorer.player.centreOf(12, "earth2"), explorer.player.centreOf(5, "heaven"),
                               explorer.player.centreOf(0, "earth3")};
        for (int finger = 0; finger < 3; ++finger)
            hands.land(finger, spots.at(finger));
        for (int finger = 0; finger < 3; ++finger)
            explorer.slide(finger, spots.at(finger) + explorer.beadsDown(finger == 1 ? 1 : -1));
        for (int finger = 0; finger < 3; ++finger)
            hands.lift(finger);
        explorer.app.advance(6000);
        hands.lift(8);
        hands.lift(9);
        QCOMPARE(explorer.player.beads(), "2000000500003");
    }

    void aSweepAlongTheBarClearsTheRodsThatItPasses() {
        Explorer explorer(98765);
        Hands& hands = explorer.app.hands();
        hands.land(1, explorer.onBar(4));
        explorer.slide(1, explorer.onBar(4) + QPointF(10, 9));
        explorer.slide(1, explorer.onBar(3) + QPointF(0, 12));
        QCOMPARE(explorer.app.text("headline"), "765");
        explorer.slide(1, explorer.onBar(1));
        hands.lift(1);
        QCOMPARE(explorer.player.beads(), "5");
        hands.pressMouse(explorer.onBar(0) + QPointF(20, 0));
        hands.moveMouse(explorer.onBar(2));
        hands.releaseMouse(explorer.onBar(2));
        QCOMPARE(explorer.player.beads(), "0");
    }

    void aDisabledBeadDoesNotMove() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        player.openLesson("add-five");
        const QPointF bead = player.centreOf(0, "earth4");
        player.tapBead(0, "earth2");
        player.tapBead(0, "earth1");
        app.hands().land(1, bead);
        app.hands().slide(1, bead - QPointF(0, 60));
        app.render();
        QCOMPARE(player.centreOf(0, "earth4"), bead);
        app.hands().lift(1);
        app.hands().type("9");
        QCOMPARE(player.beads(), "3");
        QCOMPARE(app.audio().sounds.filter("stuck").size(), 4);
        QVERIFY(app.shows("pointingHand"));
        player.tapBead(0, "heaven");
        QCOMPARE(player.beads(), "8");
    }

    void theNearestBeadTakesATouchOnTheFrame() {
        Explorer explorer(0, 18, {.size = {600, 900}});
        explorer.app.tapAt(boundsOf(explorer.app.item("abacus")).bottomLeft() + QPointF(2, -2));
        QCOMPARE(explorer.player.beads(), "400000000000000000");
    }

    void keysSetRodsFromTheLeft() {
        Explorer explorer;
        Hands& hands = explorer.app.hands();
        hands.type("0٣4７");
        QCOMPARE(explorer.player.beads(), "3470");
        QCOMPARE(explorer.app.item("cursor")->parentItem()->objectName(), "rod-0");
        for (const int key : {Qt::Key_Left, Qt::Key_Backspace, Qt::Key_Up, Qt::Key_Right, Qt::Key_Right,
                              Qt::Key_Right, Qt::Key_Down})
            hands.key(key);
        QCOMPARE(explorer.player.beads(), "3509");
        hands.key(Qt::Key_Tab);
        QVERIFY(!explorer.app.shows("cursor") && explorer.app.item("looks")->hasActiveFocus());
    }

    void rodsAreDrawnHighestFirstWithNamesAndValues() {
        for (const int rods : {1, 18}) {
            const Explorer explorer(7, rods);
            for (int place = 1; place < rods; ++place)
                QVERIFY(explorer.player.centreOf(place, "heaven").x() <
                        explorer.player.centreOf(place - 1, "heaven").x());
            QVERIFY(!explorer.app.shows(QStringLiteral("rod-%1").arg(rods)));
            QAccessibleInterface* rod = QAccessible::queryAccessibleInterface(explorer.app.item("rod-0"));
            QCOMPARE(rod->text(QAccessible::Name), "ones rod: 7");
            QCOMPARE(rod->valueInterface()->currentValue().toInt(), 7);
        }
    }

    void marksNamePlacesOrColumnsOrBoth() {
        AppFixture app;
        QQmlComponent component(qmlEngine(app.window()));
        component.setData(R"(import Numberyard.Abacus
            Abacus {
                roomWidth: 900; roomHeight: 500; rods: 3; value: "0"; interactive: true
                highlighted: [{place: 1, part: "heaven"}, {column: 0, part: "earth2"}, {place: 0, part: "place"}, {place: 9}]
                disabled: [{column: 2}, {place: 1, part: "earth1"}]
                onEdited: edit => value = edit
            })",
                          {});
        const std::unique_ptr<QQuickItem> view(qobject_cast<QQuickItem*>(component.create()));
        view->setParentItem(app.window()->contentItem());
        QCOMPARE(beadsThatAre(view.get(), "highlighted"), (QStringList{"1/heaven", "2/earth2"}));
        QCOMPARE(app.item("glow")->parentItem()->objectName(), "rod-0");
        QCOMPARE(beadsThatAre(view.get(), "disabled").filter("0/").size(), 5);

        // A free bead cannot push a disabled one.
        SorobanPlayer player(app);
        for (const int place : {0, 1, 2})
            player.tapBead(place, "earth3");
        QCOMPARE(player.beads(), "300");
        view->setProperty("rods", 7);
        QCOMPARE(beadsThatAre(view.get(), "highlighted"), (QStringList{"1/heaven", "6/earth2"}));
        QCOMPARE(beadsThatAre(view.get(), "disabled").filter("4/").size(), 5);
    }

    void everyLookChangesThePictureAndIsRemembered() {
        Explorer explorer(1372);
        AppFixture& app = explorer.app;
        const auto picture = [&app] { return app.screenshot().copy(boundsOf(app.item("abacus")).toRect()); };
        QList<QImage> seen{picture()};
        for (const char* key :
             {"shape-round", "shape-square", "colouring-deck", "colouring-alternating", "colouring-plain",
              "shows-numerals", "shows-placeNames", "shows-unitDots", "shows-restingBeads"}) {
            for (const char* each : {"looks", key, "closeLooks"})
                app.press(each);
            QVERIFY2(!seen.contains(picture()), key);
            seen << picture();
        }
        QVERIFY(!app.shows("numeral") && !app.shows("placeName"));
        QCOMPARE(explorer.player.bead(0, "earth3")->opacity(), 0.0);
        app.relaunch();
        app.press("game-soroban");
        app.press("resume");
        QVERIFY(picture() == seen.last());
    }

    void theColourBlindCanTellNeighbouringRodsAndGoldApart() {
        Explorer explorer(0, 6);
        const auto colourOf = [&](int place) {
            return explorer.player.bead(place, "heaven")->property("color").value<QColor>();
        };
        for (const bool protanope : {false, true}) {
            for (int place = 0; place < 5; ++place) {
                for (const QColor& other : {colourOf(place + 1), QColor("#ffc93c")})
                    QVERIFY2(QLineF(seenBy(protanope, colourOf(place)), seenBy(protanope, other)).length() >
                                 0.15,
                             qPrintable(colourOf(place).name()));
            }
        }
    }
};

NUMBERYARD_SUITE(AbacusTest)
#include "abacus_test.moc"
