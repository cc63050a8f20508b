pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// What flies over the panels: teleports, particles, and a burst worm.
Item {
    id: root

    required property string level
    required property bool frozen
    // The places of the symbols that are in flight.
    property list<int> awaited
    property int launched: 0

    signal arrived(point at)

    function throwSparks(pattern: int, centre: point, radius: real, amount: int, room: rect): void {
        if (!Theme.calm)
            sparks.launch(pattern, centre, radius, amount, room);
    }

    function teleport(symbol: string, from: point, to: point, side: real, place: int): void {
        if (Theme.calm)
            return;
        const flight = flights.itemAt(launched++ % flights.count) as Flight;
        flight.symbol = symbol;
        flight.from = from;
        flight.to = to;
        flight.endScale = side / (9 * Theme.unit);
        flight.place = place;
        flight.fly();
        recount();
    }

    function recount(): void {
        const places = [];
        for (let index = 0; index < flights.count; ++index)
            places.push((flights.itemAt(index) as Flight).place);
        awaited = places;
    }

    function clear(): void {
        for (let index = 0; index < flights.count; ++index) {
            (flights.itemAt(index) as Flight).cancel();
            (flights.itemAt(index) as Flight).place = -1;
        }
        recount();
    }

    function splat(at: point, colour: color): void {
        stain.x = at.x - stain.width / 2;
        stain.y = at.y - stain.width / 2;
        stain.light = colour;
        drying.restart();
    }

    Art {
        id: stain

        name: "algebra/effects/splat"
        width: Math.round(13 * Theme.unit)
        height: width
        visible: opacity > 0
        opacity: 0
        scale: Theme.calm ? 1 : Math.min(1, 0.4 + 40 * (1 - opacity))

        NumberAnimation on opacity {
            id: drying

            running: false
            from: 1
            to: 0
            duration: 700
            easing.type: Easing.InCubic
        }
    }

    Repeater {
        id: flights

        model: 8

        Flight {
            frozen: root.frozen
            onArrived: {
                place = -1;
                root.recount();
                root.arrived(to);
            }
        }
    }

    Sparks {
        id: sparks

        objectName: "sparks"
        anchors.fill: parent
        colours: [Phosphor.openIn(root.level), Qt.lighter(Phosphor.openIn(root.level), 1.6), Phosphor.lockedIn(root.level)]
        unit: Theme.unit
        share: Theme.effects
    }

    FrameClock {
        running: sparks.alive > 0 && !root.frozen
        onTicked: elapsed => sparks.advance(elapsed)
    }
}
