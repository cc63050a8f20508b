pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// How to play, with no words needed: a hand catches x, = and 4 from the rain, or the move − 3, and the lock opens.
Column {
    id: root

    required property bool choosing
    property real seconds

    readonly property real time: seconds % 7
    readonly property list<string> symbols: choosing ? ["−", "3", "x", "9", "+", "2"] : ["x", "=", "4", "9", "+", "2"]
    // The first so many are caught, one every 1.2 s.
    readonly property int wanted: choosing ? 2 : 3
    readonly property int caught: Math.min(wanted, Math.floor(time / 1.2))
    readonly property int side: 9 * Theme.unit

    function fallen(drop: int, at: real): point {
        const depth = ([0.3, 0.05, 0.1, 0.62, 0.75, 0.5][drop] + 0.13 * at) % 1;
        return Qt.point(scene.width * [0.74, 0.92, 0.83, 0.83, 0.92, 0.74][drop], side * 0.6 + depth * (scene.height - 1.2 * side));
    }

    function placeOf(drop: int): point {
        const since = time - 1.2 * (drop + 1);
        if (drop >= wanted || since < 0)
            return fallen(drop, time);
        const from = fallen(drop, 1.2 * (drop + 1));
        const share = 1 - Math.pow(1 - Math.min(1, since / 0.7), 3);
        return Qt.point(from.x + share * (line.x + line.width / 2 + (drop - (wanted - 1) / 2) * 0.85 * side - from.x), from.y + share * (line.y + line.height / 2 - from.y));
    }

    objectName: "demonstration"
    spacing: Theme.gap

    // Ambient motion stops within a minute.
    NumberAnimation on seconds {
        to: 48
        duration: 48000
    }

    Pane {
        id: scene

        width: root.width
        height: Math.round(50 * Theme.unit)
        color: Phosphor.black

        Lock {
            x: Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            height: Math.round(0.37 * scene.width)
            level: "easy"
            segments: 1
            opened: root.time > 4.3 ? 1 : 0
            stage: 2 + 4 * opened
            unlocked: root.time > 4.8
        }

        Balance {
            x: line.x
            y: Theme.margin
            width: line.width
            height: Math.round(21 * Theme.unit)
            line: root.time > 4.3 ? "X=4" : "X+3=7"
            weight: root.time > 4.3 || (root.choosing && root.caught < root.wanted) ? "" : "−3"
            done: root.time > 4.3 ? "−3" : ""
        }

        Inscription {
            x: line.x
            y: line.y - height
            width: line.width
            height: Math.round(9.5 * Theme.unit)
            text: "x + 3 = 7"
            largest: root.side
        }

        Pane {
            id: line

            x: Math.round(0.32 * scene.width)
            y: Math.round(33 * Theme.unit)
            width: Math.round(0.35 * scene.width)
            height: Math.round(11 * Theme.unit)
            edgeColor: Phosphor.symbol
        }

        Repeater {
            model: root.symbols.length

            Glyph {
                required property int index
                readonly property point at: root.placeOf(index)

                symbol: root.symbols[index]
                x: Math.round(at.x - width / 2)
                y: Math.round(at.y - width / 2)
                width: root.side
                light: index < root.caught || symbol === "x" ? Phosphor.gold : Phosphor.symbol
            }
        }

        GhostHand {
            readonly property int aim: Math.min(root.wanted - 1, Math.floor(Math.max(0, root.time - 0.25) / 1.2))

            objectName: "ghostHand"
            tip: root.fallen(aim, 1.2 * (aim + 1))
            pressing: Math.abs(root.time - 1.2 * (aim + 1)) < 0.18
        }
    }

    Label {
        width: root.width
        height: Math.round(9 * Theme.unit)
        text: root.choosing ? qsTr("Catch a sign and an amount, and tap Do it. The move is done to both sides. You can also drag a term across.") : qsTr("Do the move to both sides, and catch the symbols of the next line. Tap a worm before it steals one.")
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }
}
