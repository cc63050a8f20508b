pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// How to play, with no words needed: the hand counts the empty boxes, taps that tile, and Pip runs. Where
// answers are typed, it types 12 and taps Enter; for a whole class, it counts and taps Reveal.
Column {
    id: root

    required property bool keypad
    required property bool wholeClass
    // 0 looks; 1 and 2 count or type; 3 reaches for the tile or Enter; 4 taps it; from 5 Pip runs.
    property int beat: 0
    property int loops: 0

    readonly property int counted: Math.min(2, beat)
    readonly property bool counting: beat === 1 || beat === 2
    readonly property bool answered: beat >= 4
    // Ambient motion stops within a minute.
    readonly property bool playing: loops < 6

    function handSpot(): point {
        if (keypad)
            return keys.spotOn(beat < 3 ? Math.max(0, beat - 1) : keys.enterSlot);
        const box = frame.centreOf(2 + Math.max(1, counted));
        if (beat === 0 || beat > 5)
            return Qt.point(frame.x + frame.width + 4 * Theme.unit, frame.y);
        if (beat < 3)
            return Qt.point(frame.x + box.x, frame.y + box.y + 1.5 * Theme.unit);
        if (wholeClass)
            return Qt.point(reveal.x + 0.7 * reveal.width, reveal.y + 0.4 * reveal.height);
        return Qt.point(tiles.x + 1.75 * (scene.tile + tiles.spacing), tiles.y + 0.3 * scene.tile);
    }

    objectName: "demonstration"
    spacing: Theme.gap

    Timer {
        interval: 950
        repeat: true
        running: root.playing
        onTriggered: {
            root.loops += root.beat === 7 ? 1 : 0;
            root.beat = (root.beat + 1) % 9;
        }
    }

    Plate {
        id: scene

        readonly property real tile: Math.round(11 * Theme.unit)
        readonly property real middle: 0.36 * width

        z: 1
        width: root.width
        height: Math.round(50 * Theme.unit)
        radius: Theme.corner
        color: Qt.lighter(Theme.sky, 1.45)

        Plate {
            y: Math.round(0.62 * scene.height)
            width: scene.width
            height: scene.height - y
            radius: scene.radius
            color: "#a9de85"
        }

        QuestionCard {
            x: Math.round(scene.middle - width / 2)
            y: Math.round(3 * Theme.unit)
            width: Math.round(54 * Theme.unit)
            height: Math.round(16 * Theme.unit)
            phase: root.answered ? LaneModel.Right : LaneModel.Asking
            digits: root.keypad ? 2 : 1
            notation: root.keypad ? "8 + ? = 20" : "3 + ? = 5"
            given: root.keypad ? ["", "1", "12"][root.counted] : root.answered ? "2" : ""
            Accessible.ignored: true
        }

        TenFrame {
            id: frame

            visible: !root.keypad
            x: Math.round(scene.middle - width / 2)
            y: Math.round(22.5 * Theme.unit)
            cell: Math.round(9 * Theme.unit)
            whole: 5
            shown: 3
            added: root.counted

            Behavior on added {
                NumberAnimation {
                    duration: 700
                    easing.type: Easing.InQuart
                }
            }
        }

        Row {
            id: tiles

            x: Math.round(scene.middle - width / 2)
            y: Math.round(35.5 * Theme.unit)
            spacing: Math.round(Theme.unit)
            // Out of the way while the hand counts, or it would seem to be choosing one.
            visible: !root.keypad && !root.wholeClass && !root.counting

            Repeater {
                model: 5

                KeyCap {
                    id: cap

                    required property int index

                    width: scene.tile
                    height: Math.round(12 * Theme.unit)
                    color: face.tone
                    down: index === 1 && root.beat === 4

                    TileFace {
                        id: face

                        anchors.fill: parent
                        number: cap.index + 1
                    }
                }
            }
        }

        KeyCap {
            id: reveal

            objectName: "revealPicture"
            visible: root.wholeClass && !root.counting
            x: Math.round(scene.middle - width / 2)
            y: tiles.y
            width: 2 * scene.tile
            height: Math.round(12 * Theme.unit)
            color: Theme.sun
            down: root.beat === 4

            Caption {
                anchors.fill: parent
                icon: "eye"
                textSize: Theme.title
            }
        }

        KeypadPicture {
            id: keys

            objectName: "keypadPicture"
            visible: root.keypad
            x: Math.round(scene.middle - width / 2)
            y: Math.round(23 * Theme.unit)
            pressedSlot: [-1, 0, 1, -1, enterSlot][root.beat] ?? -1
        }

        Runner {
            x: root.answered ? scene.width - width - Theme.unit : 0.7 * scene.width
            y: scene.height - height - 4 * Theme.unit
            height: Math.round(26 * Theme.unit)
            running: root.playing
            expression: root.answered ? "happy" : "thinking"
            pose: root.beat > 5 ? "cheer" : root.answered ? "run" : "stand"
            effort: 1

            Behavior on x {
                NumberAnimation {
                    duration: root.answered ? 1900 : 300
                }
            }
        }

        GhostHand {
            objectName: "ghostHand"
            tip: root.handSpot()
            pressing: root.counting || root.beat === 4
            // A key goes down as the beat begins, and the hand must be there.
            glideTime: root.keypad && root.beat < 3 ? Theme.quick : 450
        }
    }

    Label {
        width: root.width
        height: Math.round(9 * Theme.unit)
        text: root.wholeClass ? qsTr("Work it out together, then tap Reveal.") : root.keypad ? qsTr("Type the answer, then tap the tick. Right answers speed you on!") : qsTr("Tap the number that fills the gap. Right answers speed you on!")
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }
}
