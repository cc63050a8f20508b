pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// Rows of five boxes holding counters: first the number shown, then those added to it.
Item {
    id: root

    required property int cell
    property int whole: 10
    property int shown: 0
    // A fraction is a counter on its way in.
    property real added: 0
    // Marks the boxes that are still empty.
    property bool marksGap: false
    // False for counters that have spilled out of a frame.
    property bool boxed: true

    function centreOf(box: int): point {
        return Qt.point((box % 5 + 0.5) * cell, (Math.floor(box / 5) + 0.5) * cell);
    }

    width: 5 * cell + Theme.outline
    height: Math.ceil(whole / 5) * cell + Theme.outline

    Repeater {
        model: 10

        Rectangle {
            id: box

            required property int index
            readonly property real fill: Math.max(0, Math.min(1, root.shown + root.added - index))
            readonly property bool isGap: root.marksGap && fill === 0

            visible: index < root.whole
            x: index % 5 * root.cell
            y: Math.floor(index / 5) * root.cell
            width: root.cell + Theme.outline
            height: width
            color: !root.boxed ? "transparent" : isGap ? Theme.sun : Theme.card
            border.color: Theme.ink
            border.width: root.boxed ? Theme.outline : 0

            Art {
                objectName: "counter"
                anchors.centerIn: parent
                width: Math.round(0.8 * root.cell)
                height: width
                visible: box.fill > 0 || box.isGap
                scale: box.isGap ? 1 : box.fill
                name: "race/counters/" + (box.isGap ? "gap" : box.index < root.shown ? "shown" : root.boxed ? "added" : "spilled")
            }
        }
    }
}
