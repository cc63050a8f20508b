pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// A caught symbol on its way to its place, between two portals.
Item {
    id: root

    required property bool frozen
    property string symbol
    property point from
    property point to
    property real endScale: 1
    // The character that waits for it; see Line.
    property int place: -1
    property real age: 1

    signal arrived

    // It is sucked in, thrown across in an arc, and set down.
    function along(time: real): point {
        const share = Math.max(0, Math.min(1, (time - 0.15) / 0.75));
        const eased = share * share * (3 - 2 * share);
        const rise = 4 * eased * (1 - eased) * Math.min(12 * Theme.unit, 0.5 * Math.min(from.y, to.y));
        return Qt.point(from.x + eased * (to.x - from.x), from.y + eased * (to.y - from.y) - rise);
    }

    function fly(): void {
        flying.restart();
    }

    function cancel(): void {
        flying.stop();
        age = 1;
    }

    component Portal: Art {
        required property point at
        required property real opening

        name: "algebra/effects/portal"
        light: Phosphor.symbol
        visible: opening > 0
        x: at.x - width / 2
        y: at.y - width / 2
        width: Math.round(11 * Theme.unit)
        height: width
        scale: Math.min(1, 1.4 * Math.sin(Math.PI * Math.max(0, Math.min(1, opening))))
        rotation: 300 * opening
    }

    objectName: "flight"
    visible: age < 1

    NumberAnimation on age {
        id: flying

        running: false
        paused: running && root.frozen
        from: 0
        to: 1
        duration: 1000
        onFinished: root.arrived()
    }

    Portal {
        at: root.from
        opening: root.age < 0.45 ? 0.15 + root.age / 0.53 : 0
    }

    Portal {
        at: root.to
        opening: (root.age - 0.55) / 0.45
    }

    Repeater {
        model: 5

        Art {
            required property int index
            readonly property point at: root.along(root.age - 0.028 * (index + 1))

            name: "algebra/effects/glow"
            light: Phosphor.symbol
            x: Math.round(at.x - width / 2)
            y: Math.round(at.y - width / 2)
            width: Math.round((5.5 - 0.7 * index) * Theme.unit)
            height: width
            opacity: 0.8 - 0.12 * index
        }
    }

    Glyph {
        readonly property point at: root.along(root.age)

        symbol: root.symbol
        x: at.x - width / 2
        y: at.y - width / 2
        width: Math.round(9 * Theme.unit)
        light: root.age < 0.2 ? Phosphor.green : "#d6ffdf"
        scale: root.age < 0.2 ? 1.45 - 2.25 * root.age : 1 + (root.endScale - 1) * root.age
    }
}
