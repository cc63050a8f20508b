import QtQuick
import Numberyard.GameKit
import Numberyard.Ui

// One assignment: its game's picture, a bar that fills, and a tick when it is done.
Key {
    id: root

    required property listCard card
    // It is the first that is still to do.
    required property bool due

    readonly property int inset: 1.2 * Theme.unit
    readonly property int room: height - Theme.lip - 2 * inset
    // A narrow one has the bar under the picture, and no words.
    readonly property bool worded: width > 1.5 * room + 18 * Theme.unit

    name: card.detail === "" ? card.text : card.text + ", " + card.detail
    color: card.on ? Qt.tint(Theme.card, Qt.alpha(Theme.leaf, 0.35)) : due ? Qt.tint(Theme.card, Qt.alpha(Theme.sun, 0.35)) : Theme.card

    Art {
        id: picture

        name: root.card.picture
        x: root.worded ? Theme.sideways(root.inset, width, root.width) : Math.round((root.width - width) / 2)
        y: root.inset
        width: Math.min(Math.round(1.5 * (root.worded ? root.room : root.room - meter.height - root.inset)), root.width - 2 * root.inset)
        height: Math.round(width / 1.5)
    }

    Label {
        visible: root.worded
        x: meter.x
        y: Math.round(0.5 * root.inset)
        width: meter.width
        height: meter.y - 2 * y
        text: root.card.text
        size: 3.4
        fitted: true
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Meter {
        id: meter

        x: Theme.sideways(root.worded ? picture.width + 2 * root.inset : root.inset, width, root.width)
        y: root.inset + root.room - height
        width: root.width - 2 * root.inset - (root.worded ? picture.width + root.inset : 0)
        height: Math.round(3 * Theme.unit)
        share: root.card.share
    }

    Badge {
        objectName: root.card.on ? "assignmentTick" : "assignmentDue"
        visible: root.card.on || root.due
        anchors.centerIn: picture
        size: root.card.on ? 9 : 7
        color: root.card.on ? Theme.leaf : Theme.sun
        glyph: root.card.on ? "check" : "play"
    }
}
