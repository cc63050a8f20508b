import QtQuick
import Numberyard.GameKit
import Numberyard.Ui

// One world: its poster over its name, or beside it on a low key, and how many of its stars are won.
Key {
    id: root

    required property listCard card

    readonly property int inset: 0.8 * Theme.unit
    readonly property bool low: height < 18 * Theme.unit

    objectName: "world-" + card.key
    name: card.text
    color: primary ? Theme.sun : Theme.card

    Art {
        id: poster

        name: root.card.picture
        x: root.low ? root.inset : Math.round((root.width - width) / 2)
        y: root.low ? Math.round((parent.height - height) / 2) : root.inset
        width: Math.round(Math.min(root.low ? 0.36 * root.width : root.width - 2 * root.inset, 1.6 * (parent.height - (root.low ? 2 : 8.5) * Theme.unit)))
        height: Math.round(width / 1.6)
    }

    Label {
        id: title

        x: root.inset + (root.low ? poster.width + root.inset : 0)
        y: root.low ? root.inset : poster.y + poster.height
        width: root.width - x - root.inset
        leftPadding: root.inset
        rightPadding: root.inset
        height: (meter.visible ? meter.y : parent.height - root.inset) - y
        text: root.name
        size: 3.1
        fitted: true
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Meter {
        id: meter

        visible: !root.low
        x: 2 * root.inset
        y: parent.height - height - root.inset
        width: root.width - 2 * x
        height: Math.round(1.6 * Theme.unit)
        share: root.card.share
    }

    Badge {
        objectName: "won"
        visible: root.card.on
        x: root.inset / 2
        y: x
    }
}
