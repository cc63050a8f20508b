pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// Three seconds of fireworks, in time with the bangs of the unlocking sound: rockets all over, a ring of stars round
// the lock, or a salvo of rings across the screen.
Item {
    id: root

    required property string level
    required property bool frozen
    required property int flourish
    required property point centre
    property real seconds

    readonly property list<real> times: [0.35, 0.35, 0.85, 0.85, 1.3, 1.3, 1.7, 1.7, 2.05]
    readonly property list<real> acrosses: [0.5, 0.85, 0.72, 0.2, 0.44, 0.88, 0.62, 0.14, 0.78]
    readonly property list<real> downs: [0.27, 0.66, 0.3, 0.22, 0.68, 0.3, 0.5, 0.26, 0.62]
    property int fired: 0

    signal banged(point at)

    function spotOf(rocket: int): point {
        const angle = 2 * Math.PI * rocket / times.length;
        if (flourish === 1)
            return Qt.point(centre.x + 19 * Theme.unit * Math.sin(angle), centre.y - 19 * Theme.unit * Math.cos(angle));
        if (flourish === 2)
            return Qt.point((rocket + 0.5) * width / times.length, (0.86 - 0.1 * (rocket % 2)) * height);
        return Qt.point(acrosses[rocket] * width, downs[rocket] * height);
    }

    objectName: "fireworks"
    onSecondsChanged: {
        if (fired < times.length && seconds >= times[fired])
            banged(spotOf(fired++));
    }

    NumberAnimation on seconds {
        paused: running && root.frozen
        from: 0
        to: 3
        duration: 3000
    }

    Repeater {
        model: root.times.length

        Item {
            id: rocket

            required property int index
            readonly property real age: (root.seconds - root.times[index]) / 0.95
            readonly property color light: [Phosphor.openIn(root.level), Phosphor.gold, Qt.lighter(Phosphor.lockedIn(root.level), 1.3)][index % 3]

            x: root.spotOf(index).x
            y: root.spotOf(index).y

            Art {
                visible: rocket.age > -0.4 && rocket.age < 0
                name: "algebra/effects/glow"
                light: rocket.light
                x: -width / 2
                y: (root.height - rocket.y) * Math.pow(rocket.age / 0.4, 2)
                width: Math.round(2.4 * Theme.unit)
                height: 5 * width
            }

            Art {
                visible: rocket.age >= 0 && rocket.age < 1
                name: "algebra/effects/" + ["firework", "sparkle", "shock"][root.flourish]
                light: rocket.light
                x: -width / 2
                y: -width / 2 + 4 * Theme.unit * rocket.age * rocket.age
                width: Math.round((rocket.index % 2 === 0 ? 58 : 42) * [1, 0.4, 0.6][root.flourish] * Theme.unit)
                height: width
                scale: 1 - 0.9 * Math.pow(1 - Math.max(0, Math.min(1, rocket.age)), 4)
                opacity: Math.min(1, 2.2 * (1 - rocket.age))
            }
        }
    }
}
