import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// The tutor and what she says: why, and then what to do.
Item {
    id: root

    required property TaskModel task
    // Her words are above her, rather than at her side.
    required property bool upright

    readonly property string words: task.reason + task.instruction
    readonly property real padding: Math.round((upright ? 2 : 1.2) * Theme.unit)
    readonly property real mostHeight: upright ? height - Math.round(27 * Theme.unit) : height
    // The largest type at which this many letters fit the bubble, given the gaps that wrapping leaves.
    readonly property real size: Math.min(3.8, Math.sqrt((bubble.width - 2 * padding) * (mostHeight - 3 * padding) / (0.74 * words.length + (upright ? 26 : 0.5 * bubble.width / Theme.unit))) / Theme.unit) / Theme.textScale

    function pose(): string {
        if (task.succeeded)
            return task.detoured ? "think" : "cheer";
        if (task.astray || missed.running)
            return "oops";
        return task.guided || task.mode === TaskModel.Explore ? "point" : task.phase === TaskModel.Flashing ? "think" : "calm";
    }

    onWordsChanged: tutor.talk()

    Timer {
        id: missed

        interval: 1500
    }

    Connections {
        target: root.task

        function onMissed(): void {
            missed.restart();
        }
    }

    // Above the abacus, she sits on a shelf.
    Panel {
        visible: !root.upright
        y: root.height - Math.round(0.05 * tutor.height)
        width: tutor.width
        height: Math.round(0.09 * tutor.height)
        radius: height / 2
        color: "#b5713a"
    }

    Tutor {
        id: tutor

        x: root.upright ? Math.round((root.width - width) / 2) : 0
        y: root.height - height
        height: Math.round(root.upright ? Math.min(40 * Theme.unit, root.height - root.mostHeight + 11 * Theme.unit, root.height - bubble.height) : 1.1 * root.height)
        pose: root.pose()
        transform: Scale {
            origin.x: tutor.width / 2
            xScale: Theme.flipped && root.upright ? -1 : 1
        }
    }

    Bubble {
        id: bubble

        objectName: "speech"
        speakerBelow: root.upright
        x: root.upright ? 0 : tutor.width + Theme.gap
        y: Math.round(root.upright ? tutor.y - height : (root.height - height) / 2)
        width: root.width - x
        height: Math.round(lines.height + 2 * root.padding)
        Accessible.role: Accessible.StaticText
        Accessible.name: root.task.reason + " " + root.task.instruction

        Column {
            id: lines

            x: root.padding
            y: root.padding
            width: bubble.width - 2 * root.padding
            spacing: Math.round((root.upright ? 1.2 : 0.5) * Theme.unit)

            Label {
                objectName: "reason"
                visible: text !== ""
                width: lines.width
                text: root.task.unbrokenReason
                size: root.size
                color: Theme.softInk
                wrapMode: Text.Wrap
                Accessible.ignored: true
            }

            Label {
                objectName: "instruction"
                width: lines.width
                text: root.task.instruction
                size: root.size
                wrapMode: Text.Wrap
                Accessible.ignored: true
            }
        }
    }
}
