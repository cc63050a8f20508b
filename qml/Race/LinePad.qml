pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit.Model
import Numberyard.Race.Model
import Numberyard.Ui

// A number line to put a marker on, by finger, with the keys beside it, or with a keyboard's arrows.
Item {
    id: root

    required property LaneModel lane
    required property real spacing
    // Where there are several pads, the arrows go on moving between keys.
    required property bool alone
    readonly property bool stacked: width < 110 * Theme.unit
    readonly property real keyHeight: Math.floor(Math.min(stacked ? 0.36 * height : height, 14.5 * Theme.unit))
    readonly property real keyWidth: Math.floor(stacked ? (width - 2 * spacing) / 3 : 11 * Theme.unit)

    // The keys in their order: left, right, Enter.
    function boxOf(key: int): rect {
        return Qt.rect(width - (3 - key) * (keyWidth + spacing) + spacing, Math.round((height - keyHeight) / (stacked ? 1 : 2)), keyWidth, keyHeight);
    }

    Panel {
        width: root.stacked ? root.width : root.boxOf(0).x - root.spacing
        height: root.height - Theme.lip - (root.stacked ? root.keyHeight + root.spacing : 0)

        MarkerLine {
            id: line

            objectName: "markerLine"
            anchors.fill: parent
            anchors.margins: Math.round(0.6 * Theme.unit)
            enabled: root.lane.phase === LaneModel.Asking
            question: root.lane.question
            face.pen: Theme.outline
            face.ink: Theme.ink
        }
    }

    Repeater {
        model: 2

        AnswerKey {
            id: nudge

            required property int index

            objectName: index === 0 ? "nudgeLeft" : "nudgeRight"
            lane: root.lane
            box: root.boxOf(index)
            name: index === 0 ? qsTr("Less") : qsTr("More")
            onMeant: line.nudge(2 * index - 1)

            Shortcut {
                sequence: nudge.index === 0 ? "Left" : "Right"
                enabled: root.alone && line.enabled && line.visible
                onActivated: line.nudge(2 * nudge.index - 1)
            }

            // A number line runs the same way in every language.
            Icon {
                anchors.centerIn: parent
                glyph: "next"
                mirrored: nudge.index === 0
                size: 6
            }
        }
    }

    AnswerKey {
        objectName: "enter"
        lane: root.lane
        box: root.boxOf(2)
        color: line.place < 0 ? Theme.sand : Theme.leaf
        icon: "check"
        name: qsTr("Enter")
        textSize: Theme.heading
        primary: true
        silent: true
        onMeant: {
            if (line.place >= 0)
                root.lane.give(line.value);
        }
    }

    Spoken {
        text: line.place < 0 ? "" : qsTr("Place %1 of %2").arg(line.place).arg(line.places)
        rank: Spoken.Advice
    }
}
