import QtQuick
import Numberyard.Abacus
import Numberyard.Ui

// How to play, with no words needed: the hand brings beads to the bar, the number follows, and a
// sweep clears it.
Column {
    id: root

    // Each turn takes two beats: the hand reaches for a bead, and then it has moved.
    property int beat: 0

    readonly property int turn: Math.floor(beat / 2) % values.length
    readonly property bool moved: beat % 2 === 1
    readonly property list<string> values: ["1", "3", "8", "18", "68", "0"]
    readonly property list<int> places: [0, 0, 0, 1, 1, 2]
    readonly property list<string> counted: ["earth1", "earth2", "earth3", "heaven", "earth1", "heaven"]
    readonly property list<int> countedAt: [1, 3, 4, 5, 6, 0]
    // The middle of each bead before it moves, in bead heights.
    readonly property list<real> downs: [3.8, 5.8, 0.5, 3.8, 0.5, 2.15]
    readonly property string shown: values[(turn + (moved ? 0 : values.length - 1)) % values.length]
    readonly property bool sweeping: turn === values.length - 1

    objectName: "demonstration"
    spacing: Theme.gap

    // Ambient motion stops within a minute.
    Timer {
        interval: 850
        repeat: true
        running: root.beat < 57
        onTriggered: root.beat += 1
    }

    Item {
        id: scene

        z: 1
        width: root.width
        height: Math.round(52 * Theme.unit)

        Tutor {
            y: scene.height - height
            height: Math.round(Math.min(34 * Theme.unit, 0.33 * scene.width))
            pose: root.shown === "68" ? "cheer" : "point"
        }

        Abacus {
            id: abacus

            anchors.horizontalCenter: parent.horizontalCenter
            roomWidth: 0.42 * scene.width
            roomHeight: scene.height
            rods: 3
            value: root.shown
            // Gold beads say what they are worth.
            highlighted: root.counted.slice(0, root.countedAt[root.values.indexOf(root.shown)]).map((part, order) => ({
                        place: order < 4 ? 0 : 1,
                        part: part
                    }))
        }

        Panel {
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            width: Math.round(0.26 * scene.width)
            height: Math.round(22 * Theme.unit)

            Label {
                anchors.centerIn: parent
                text: root.shown
                size: 15 / Theme.textScale
            }
        }

        GhostHand {
            readonly property real down: root.downs[root.turn] + (!root.moved || root.sweeping ? 0 : root.downs[root.turn] < 2 ? 0.9 : -0.9)
            readonly property point spot: abacus.pointOn(root.sweeping && root.moved ? 0 : root.places[root.turn], down)

            objectName: "ghostHand"
            tip: Qt.point(abacus.x + spot.x + 0.3 * abacus.pitch, spot.y)
            glideTime: root.moved && !root.sweeping ? 120 : 450
            pressing: root.moved
        }
    }

    Label {
        width: root.width
        height: Math.round(9 * Theme.unit)
        text: qsTr("Only beads at the bar count.")
        size: Theme.heading
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }
}
