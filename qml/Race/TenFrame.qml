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

            visible: index < root.whole
            x: index % 5 * root.cell
            y: Math.floor(index / 5) * root.cell
            width: root.cell + Theme.outline
            height: width
            color: Theme.card
            border.color: Theme.ink
            border.width: Theme.outline

            Art {
                objectName: "counter"
                anchors.centerIn: parent
                width: Math.round(0.8 * root.cell)
                height: width
                visible: box.fill > 0
                scale: box.fill
                name: "race/counters/" + (box.index < root.shown ? "shown" : "added")
            }
        }
    }
}
