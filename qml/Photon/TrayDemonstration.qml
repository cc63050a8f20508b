pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// How to play with a tray: the wrong lens is tried and taken back, and then the right one wakes the crystal.
Column {
    id: root

    // The level in play has its laser off.
    required property bool blind
    property int beat: 0

    readonly property int step: beat % 8
    readonly property list<string> boards: ["", "", "1,1=x2", "1,1=x2", "", "", "1,1=x4", "1,1=x4"]
    readonly property int held: step < 5 ? 0 : 1

    objectName: "demonstration"
    spacing: Theme.gap

    // Ambient motion stops within a minute.
    Timer {
        interval: 1100
        repeat: true
        running: root.beat < 31
        onTriggered: root.beat += 1
    }

    Item {
        id: scene

        z: 1
        width: root.width
        height: Math.round(50 * Theme.unit)

        Bench {
            id: bench

            x: Math.round(0.42 * scene.width - width / 2)
            room: scene.height
            annotated: true
            celebrating: root.step > 5
            bench: BenchModel {
                layout: "tray x2 x4\n. . . .\n>3 . . *12\n. . . .\n# . . #|" + root.boards[root.step]
            }
        }

        Column {
            id: tray

            x: bench.x + bench.width + 2 * Theme.margin
            anchors.verticalCenter: parent.verticalCenter
            spacing: Theme.gap

            Repeater {
                model: ["×2", "×4"]

                KeyCap {
                    id: cap

                    required property int index
                    required property string modelData

                    width: Math.round(13 * Theme.unit)
                    height: width + Theme.lip
                    color: index === root.held ? Theme.sun : Lights.tray

                    Art {
                        anchors.centerIn: parent
                        width: Math.round(0.88 * cap.width)
                        height: width
                        name: "photon/pieces/lens"
                    }

                    Numeral {
                        anchors.centerIn: parent
                        text: cap.modelData
                        side: 0.44 * cap.width
                    }
                }
            }
        }

        GhostHand {
            readonly property point onBench: bench.centreOf(5)

            objectName: "ghostHand"
            tip: root.step < 2 || root.step === 5 ? Qt.point(tray.x + 0.7 * tray.width, tray.y + (0.35 + 0.5 * root.held) * tray.height) : Qt.point(bench.x + onBench.x + 0.25 * bench.cellSize, onBench.y + 0.3 * bench.cellSize)
            glideTime: 300
            pressing: [1, 2, 4, 5, 6].includes(root.step)
        }
    }

    Label {
        width: root.width
        height: Math.round(11 * Theme.unit)
        text: qsTr("Choose a piece and tap a square, or drag it there. Tap it again to turn it or take it back. Give each crystal exactly what it wants.") + (root.blind ? " " + qsTr("In this level the laser is off until you fire.") : "")
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }
}
