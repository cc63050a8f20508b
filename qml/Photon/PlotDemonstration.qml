pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// How to play with coordinates: across, then up, and the mirror appears at that point.
Column {
    id: root

    property int beat: 0

    readonly property int step: beat % 7
    // The key that the hand is on.
    readonly property int turn: [0, 0, 0, 1, 2, 2, 2][step]

    objectName: "demonstration"
    spacing: Theme.gap

    // Ambient motion stops within a minute.
    Timer {
        interval: 1100
        repeat: true
        running: root.beat < 34
        onTriggered: root.beat += 1
    }

    Item {
        z: 1
        width: root.width
        height: Math.round(50 * Theme.unit)

        Bench {
            id: bench

            x: Math.round(0.38 * parent.width - width / 2)
            room: 0.94 * parent.height
            celebrating: root.step > 4
            bench: BenchModel {
                layout: "tray /\n. . * .\n. . . .\n> . . .\n. . . #|" + (root.step > 3 ? "2,2=/" : "")
            }

            Axes {
                z: 4
                cellSize: bench.cellSize
                rim: bench.rim
                columns: bench.columns
                least: 0
            }
        }

        Column {
            id: keys

            x: bench.x + bench.width + 2 * Theme.margin
            anchors.verticalCenter: parent.verticalCenter
            spacing: Theme.gap

            Repeater {
                model: 3

                KeyCap {
                    id: cap

                    required property int index

                    width: Math.round(22 * Theme.unit)
                    height: Math.round(11 * Theme.unit)
                    color: [Lights.across, Lights.up, Theme.leaf][index]

                    Icon {
                        anchors.centerIn: parent
                        anchors.horizontalCenterOffset: cap.index === 2 ? 0 : -4 * Theme.unit
                        glyph: cap.index === 2 ? "check" : "up"
                        rotation: cap.index === 0 ? 90 : 0
                    }

                    Label {
                        anchors.centerIn: parent
                        anchors.horizontalCenterOffset: 3 * Theme.unit
                        text: [Math.min(2, root.step), root.step > 2 ? 1 : 0, ""][cap.index]
                        size: Theme.title
                    }
                }
            }
        }

        GhostHand {
            objectName: "ghostHand"
            tip: Qt.point(keys.x + 0.8 * keys.width, keys.y + (root.turn + 0.6) * keys.height / 3)
            glideTime: 300
            pressing: root.step > 0 && root.step < 5
        }
    }

    Label {
        width: root.width
        height: Math.round(11 * Theme.unit)
        text: qsTr("Find where the mirror must go. Choose how far across it is, then how far up, and place it. Tap a mirror to turn it.")
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }
}
