import QtQuick
import Numberyard.Ui

// After a miss: the frame fills with the child's own answer, shows what is missing or what spills
// over, and settles on the true fact.
Item {
    id: root

    required property int shown
    required property int whole
    // -1 when time ran out.
    required property int given
    // 0 to 1.
    required property real progress
    required property bool settled

    readonly property int answer: whole - shown
    readonly property real offered: Math.max(0, given) * Math.min(1, progress / 0.22)
    readonly property real mended: Math.max(0, Math.min(1, (progress - 0.55) / 0.12))
    readonly property real counters: offered + (answer - offered) * mended
    readonly property int spill: Math.max(0, Math.min(10, given - answer))
    readonly property int spillColumns: Math.min(5, spill)

    Equation {
        id: sum

        objectName: "correctedSum"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(0.05 * root.height)
        height: Math.round((root.whole > 5 || root.spill > 5 ? 0.36 : 0.46) * root.height)
        shown: root.shown
        filled: root.settled ? root.answer : root.given
        struck: !root.settled && root.given >= 0
        whole: root.whole
        tone: root.settled ? Theme.leaf : Theme.card
    }

    TenFrame {
        id: frame

        objectName: "correctionFrame"
        // Centred together with what has spilled, for as long as it is there.
        x: Math.round((root.width - width - (1 - root.mended) * (root.spill > 0 ? root.spillColumns * cell + Theme.gap : 0)) / 2)
        y: Math.round((sum.y + sum.height + root.height - (root.spill > 5 ? 2 * cell : height)) / 2 - 0.01 * root.height)
        cell: Math.floor(Math.min((root.whole > 5 || root.spill > 5 ? 0.25 : 0.34) * root.height, (root.width - 4 * Theme.margin) / (5 + root.spillColumns)))
        whole: root.whole
        shown: root.shown
        added: Math.min(root.answer, root.counters)
        marksGap: root.progress >= 0.22
    }

    TenFrame {
        objectName: "correctionSpill"
        x: frame.x + frame.width + Theme.gap
        y: frame.y
        cell: frame.cell
        boxed: false
        added: Math.max(0, root.counters - root.answer)
    }
}
