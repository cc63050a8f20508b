pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// How to play, with no words needed: Blue's weapons show and are hidden, and a hand walks a rock up to the
// remembered scissors, which carry the flag.
Column {
    id: root

    property int beat: 0

    // Below 0 it is the reveal.
    readonly property int step: beat % 11 - 3
    readonly property int cell: 15 * Theme.unit
    readonly property list<int> handRows: [2, 2, 1, 1, 0, 0, 0, 0]

    objectName: "demonstration"
    spacing: Theme.gap
    onStepChanged: tapping.restart()

    // Ambient motion stops within a minute.
    Timer {
        interval: 900
        repeat: true
        running: root.beat < 54
        onTriggered: root.beat += 1
    }

    Timer {
        id: tapping

        interval: 250
    }

    Item {
        z: 1
        width: root.width
        height: lawn.height

        Chequers {
            id: lawn

            columns: 3
            rows: 3
            cell: root.cell
            rim: Math.round(1.4 * Theme.unit)

            Item {
                x: lawn.rim
                y: lawn.rim

                Square {
                    visible: root.step >= 1 && root.step <= 4
                    square: root.step < 3 ? 4 : 1
                    columns: 3
                    cell: root.cell
                    edgeColor: Tokens.target
                }

                Pose {
                    x: root.step < 5 ? root.cell : 2 * root.cell
                    side: "blue"
                    pose: root.step < 0 ? "scissors" : root.step < 5 ? "hidden" : "hit-rock"
                    width: root.cell
                }

                Pose {
                    side: "blue"
                    pose: root.step < 0 ? "paper" : "hidden"
                    width: root.cell
                }

                Pose {
                    y: 2 * root.cell
                    side: "red"
                    pose: "paper"
                    width: root.cell
                }

                Pose {
                    x: root.cell
                    y: (root.step < 3 ? 2 : root.step < 5 ? 1 : 0) * root.cell
                    side: "red"
                    pose: root.step < 6 ? "rock" : "trophy"
                    width: root.cell

                    Behavior on y {
                        NumberAnimation {
                            duration: Theme.beat
                            easing.type: Easing.OutBack
                        }
                    }
                }

                Art {
                    visible: root.step >= 5
                    x: 2.55 * root.cell
                    name: "squad/roles/flag"
                    width: Math.round(0.45 * root.cell)
                    height: width
                }

                Clock {
                    x: Math.round(2.5 * root.cell - width / 2)
                    y: Math.round(0.5 * root.cell - width / 2)
                    seconds: -root.step
                }

                Bubble {
                    objectName: "remembered"
                    visible: root.step >= 0 && root.step < 5
                    speakerBelow: false
                    x: Math.round(2.15 * root.cell)
                    y: Math.round(0.12 * root.cell)
                    width: Math.round(0.76 * root.cell)
                    height: width

                    Art {
                        anchors.fill: parent
                        anchors.margins: Math.round(Theme.unit)
                        name: "squad/weapons/scissors"
                    }
                }

                GhostHand {
                    objectName: "ghostHand"
                    visible: root.step >= 0 && root.step < 6
                    tip: Qt.point(1.75 * root.cell, (root.handRows[Math.max(0, root.step)] + 0.3) * root.cell)
                    pressing: root.step % 2 === 1 && tapping.running
                }
            }
        }

        // What beats what, in a ring.
        Item {
            id: ring

            readonly property real radius: 15.5 * Theme.unit

            x: (lawn.width + root.width) / 2
            y: 0.56 * lawn.height

            Repeater {
                model: ["rock", "scissors", "paper"]

                Item {
                    id: spoke

                    required property int index
                    required property string modelData
                    readonly property real angle: 2 * Math.PI * index / 3

                    Art {
                        x: Math.round(ring.radius * Math.sin(spoke.angle) - width / 2)
                        y: Math.round(-ring.radius * Math.cos(spoke.angle) - width / 2)
                        name: "squad/weapons/" + spoke.modelData
                        width: Math.round(15 * Theme.unit)
                        height: width
                    }

                    Icon {
                        x: 0.7 * ring.radius * Math.sin(spoke.angle + Math.PI / 3) - width / 2
                        y: -0.7 * ring.radius * Math.cos(spoke.angle + Math.PI / 3) - width / 2
                        glyph: "next"
                        mirrored: false
                        size: 7
                        rotation: 60 + 120 * spoke.index
                    }
                }
            }
        }
    }

    Label {
        width: root.width
        height: Math.round(13 * Theme.unit)
        text: qsTr("Remember the weapons, then step onto an enemy to duel. Beat the other flag to win. A decoy blocks one blow, and a trap beats every attacker.")
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }
}
