#include "core/random.h"
#include "support/suite.h"
#include "ui/abacus/rules/marks.h"
#include "ui/abacus/rules/motion.h"
#include "ui/abacus/words/place_words.h"

using namespace numberyard;
using namespace numberyard::abacus;
using namespace numberyard::test;

namespace {

Value anyValue(Random& random) {
    Value value = 0;
    for (int digits = random.between(1, mostRods); digits > 0; --digits)
        value = (10 * value) + static_cast<Value>(random.between(0, 9));
    return value;
}

field::Point middleOf(Value value, Bead bead) {
    return {bead.place + 0.5, field::topOf(bead, isActive(value, bead) ? 1 : 0) + 0.5};
}

Handling showing(Value value, int rods = 5) {
    Handling handling;
    handling.setRods(rods);
    handling.setValue(value);
    return handling;
}

constexpr Bead heaven{0, Deck::Heaven, 0};

constexpr Bead earth(int rank, int place = 0) {
    return {place, Deck::Earth, rank};
}

} // namespace

class BeadsTest : public Suite {
    Q_OBJECT

private slots:
    void valueToBeadsToValueIsTheIdentity() {
        Random random(1);
        for (int run = 0; run < 3000; ++run) {
            const Value value = run == 0 ? largest : anyValue(random);
            Value total = 0;
            for (int index = 0; index < Bead::total; ++index) {
                QCOMPARE(Bead::at(index).index(), index);
                total += isActive(value, Bead::at(index)) ? Bead::at(index).worth() : 0;
            }
            QCOMPARE(total, value);
            QCOMPARE(rodsFor(value), QString::number(value).size());
        }
    }

    // Against a plain model that slides each bead by itself.
    void anyRunOfTapsLeavesALegalState() {
        Random random(2);
        Value value = 0;
        BeadSet active;
        for (int tap = 0; tap < 20000; ++tap) {
            const Bead tapped = Bead::at(random.between(0, Bead::total - 1));
            const bool comes = !active[tapped.index()];
            for (Bead bead{tapped.place, tapped.deck, 0}; bead.rank < sizeOf(bead.deck); ++bead.rank) {
                if (comes ? bead.rank <= tapped.rank : bead.rank >= tapped.rank)
                    active[bead.index()] = comes;
            }
            value = afterTap(value, tapped);
            QVERIFY(movedBetween(0, value) == active);
            QVERIFY(value <= largest);
        }
    }

    void everyValueIsAtMostTwoTapsARodAway() {
        Random random(3);
        for (int run = 0; run < 500; ++run) {
            Value value = anyValue(random);
            const Value wanted = anyValue(random);
            for (int place = 0; place < mostRods; ++place) {
                for (const Deck deck : decks) {
                    if (activeOn(value, place, deck) != activeOn(wanted, place, deck))
                        value = afterTap(value, leadBetween(value, wanted, place, deck));
                }
            }
            QCOMPARE(value, wanted);
        }
    }

    void marksNameABeadAPlaceOrARod() {
        Marks marks;
        marks.add(0, Part::Earth2);
        marks.add(1, Part::Place);
        marks.add(2, Part::Rod);
        marks.add(-1, Part::Rod);
        marks.add(mostRods, Part::Rod);
        QVERIFY(marks.beads == (movedBetween(1, 2) | movedBetween(0, 900)));
        QCOMPARE(marks.places.to_ulong(), 0b110UL);
        QVERIFY(marks.covered() == (movedBetween(1, 2) | movedBetween(0, 990)));
    }

    void aDragCommitsAtThreeTenthsOfABead() {
        Handling handling = showing(1);
        const field::Point from = middleOf(1, earth(2));
        handling.land(1, from, 0);
        for (const auto& [up, value] :
             {std::pair{0.29, 1U}, {0.31, 3U}, {5.0, 3U}, {0.29, 1U}, {-2.0, 1U}, {0.5, 3U}}) {
            handling.move(1, {from.across, from.down - up});
            QCOMPARE(handling.value(), value);
        }
        handling.lift(1, 100);
        QCOMPARE(handling.value(), 3U);
    }

    void aShortSlideIsATapOnlyIfItIsQuick() {
        for (const auto& [time, value] : {std::pair{200U, 5U}, {600U, 0U}}) {
            Handling handling = showing(0);
            handling.land(1, {0.5, 0.5}, 0);
            handling.move(1, {0.8, 0.7});
            handling.lift(1, time);
            QCOMPARE(handling.value(), value);
        }
    }

    void leaningAndSlidingOffDoNothing() {
        Handling handling = showing(0);
        handling.land(1, middleOf(0, earth(3)), 0);
        handling.lift(1, Handling::longestTap + 1);
        handling.land(1, middleOf(0, earth(3)), 0);
        handling.move(1, {2.5, middleOf(0, earth(3)).down});
        handling.lift(1, 100);
        handling.move(7, {1, 1});
        handling.lift(7, 100);
        QCOMPARE(handling.value(), 0U);
    }

    void theLaterOfTwoDragsOnADeckHasIt() {
        Handling handling = showing(0);
        handling.land(1, middleOf(0, earth(3)), 0);
        handling.move(1, {0.5, 5});
        handling.land(2, middleOf(4, earth(1)), 0);
        handling.move(2, {0.5, 5});
        handling.move(1, middleOf(0, earth(3)));
        handling.cancel(1);
        QCOMPARE(handling.value(), 1U);
        handling.cancel(2);
        QCOMPARE(handling.value(), 4U);
    }

    void aSweepThatLeavesTheBarIsOver() {
        Handling handling = showing(99999);
        handling.land(1, {4.5, field::barMiddle}, 0);
        handling.move(1, {3.4, field::barMiddle + 0.2});
        handling.move(1, {2.5, 6});
        handling.move(1, {0.5, field::barMiddle});
        handling.lift(1, 200);
        QCOMPARE(handling.value(), 999U);
    }

    void aBeadDisabledUnderAFingerStops() {
        Handling handling = showing(0);
        handling.land(1, {0.5, 0.5}, 0);
        handling.move(1, {0.5, 1.4});
        handling.setDisabled(movedBetween(0, 5));
        handling.move(1, {0.5, 0.5});
        QCOMPARE(handling.value(), 5U);
        QVERIFY(!handling.holdOn(0, Deck::Heaven) && !handling.isTouched(heaven));
    }

    void tenWildFingersNeverMoveADisabledBeadOrCrossTwo() {
        Random random(4);
        Handling handling = showing(5082, 4);
        const BeadSet disabled = movedBetween(0, 5000) | movedBetween(10, 20);
        handling.setDisabled(disabled);
        Motion motion;
        motion.jumpTo(5082);
        QSet<Value> seen;
        for (std::uint64_t time = 0; time < 80000; time += 10) {
            const int finger = random.between(0, 9);
            const field::Point point{random.uniform(-1, 5), random.uniform(-1, 8)};
            switch (random.between(0, 5)) {
            case 0: handling.land(finger, point, time); break;
            case 1: handling.lift(finger, time); break;
            case 2: handling.cancel(finger); break;
            default: handling.move(finger, point);
            }
            seen << handling.value();
            QVERIFY(handling.value() <= 9999 && (movedBetween(5082, handling.value()) & disabled).none());
            motion.advance(0.004, handling);
            for (int place = 0; place < 4; ++place) {
                for (int rank = 1; rank < 4; ++rank)
                    QVERIFY(motion.offsetOf(earth(rank, place)) <= motion.offsetOf(earth(rank - 1, place)));
            }
        }
        QVERIFY(seen.size() > 200);
        for (int finger = 0; finger < 10; ++finger)
            handling.cancel(finger);
        motion.advance(1, handling);
        QVERIFY(!motion.isMoving());
        for (int index = 0; index < Bead::total; ++index)
            QCOMPARE(motion.offsetOf(Bead::at(index)),
                     isActive(handling.value(), Bead::at(index)) ? 1.0 : 0.0);
    }

    void beadsStrikeTogetherBounceAndSettle() {
        const Handling handling = showing(8);
        Motion motion;
        QList<int> strikes;
        double lowestAfterStrike = 1;
        int frames = 0;
        do {
            if (const int struck = motion.advance(0.016, handling))
                strikes << struck;
            lowestAfterStrike = strikes.isEmpty() ? 1 : std::min(lowestAfterStrike, motion.offsetOf(heaven));
        } while (motion.isMoving() && ++frames < 100);
        QCOMPARE(strikes, QList<int>{4});
        QVERIFY(lowestAfterStrike < 0.97 && lowestAfterStrike > 0.8);
        QVERIFY(frames > 5 && frames < 25);
    }

    void numbersAreGroupedFromFiveDigits() {
        QCOMPARE(grouped(9999), "9999");
        QCOMPARE(grouped(1234567), "1\u202f234\u202f567");
        QCOMPARE(grouped(100000), "100\u202f000");
        QCOMPARE(placeName(mostRods - 1), "hundred quadrillions");
    }
};

NUMBERYARD_SUITE(BeadsTest)
#include "beads_test.moc"
