import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// How to play, with no words needed: one tap puts a mirror down, a second turns it, and a drag brings
// the light onto the crystal.
Column {
    id: root

    property int beat: 0

    readonly property int step: beat % 8
    readonly property list<string> beamRows: [">....", ">....", ">./..", ">.\\..", ">.\\..", ">..\\.", ">..\\.", ">..\\."]
    readonly property list<int> handCells: [14, 7, 7, 7, 7, 8, 14, 14]

    objectName: "demonstration"
    spacing: Theme.gap

    // Ambient motion stops within a minute.
    Timer {
        interval: 950
        repeat: true
        running: root.beat < 31
        onTriggered: root.beat += 1
    }

    Item {
        id: scene

        z: 1
        width: root.width
        height: Math.round(52 * Theme.unit)

        Lux {
            x: Math.round((bench.x - width) / 2)
            anchors.verticalCenter: parent.verticalCenter
            height: Math.round(Math.min(30 * Theme.unit, bench.x))
            pose: root.step > 4 ? "cheer" : "calm"
        }

        Bench {
            id: bench

            x: Math.round(0.6 * scene.width - width / 2)
            room: scene.height
            celebrating: root.step > 4
            bench: BenchModel {
                sketch: [".....", root.beamRows[root.step], ".....", ".#.T.", "....."]
            }

            GhostHand {
                readonly property point spot: bench.centreOf(root.handCells[root.step])

                objectName: "ghostHand"
                z: 5
                tip: spot
                glideTime: root.step === 5 ? 150 : 450
                pressing: root.step >= 2 && root.step <= 5 && (root.step >= 4 || tapping.running)
            }
        }
    }

    Timer {
        id: tapping

        interval: 250
    }

    Label {
        width: root.width
        height: Math.round(9 * Theme.unit)
        text: qsTr("Tap to place, turn or remove a mirror, or drag it. Light every crystal. Par is the fewest mirrors that can.")
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }

    onStepChanged: tapping.restart()
}
