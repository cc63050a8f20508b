import QtQuick
import Numberyard.GameKit
import Numberyard.Ui

// A belt of the ladder or a step of the road.
Key {
    id: root

    required property listCard card
    required property bool next

    readonly property int captionHeight: Math.min(9 * Theme.unit, 0.36 * height)

    objectName: "step-" + card.key
    name: card.on ? qsTr("%1: passed").arg(card.text) : card.text
    color: next ? "#ffe6a1" : card.on ? "#cdf0c2" : Theme.card
    primary: next

    Art {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round((parent.height - root.captionHeight - height + Theme.unit) / 2)
        width: Math.round(Math.min(root.width - 2 * Theme.unit, 1.25 * (parent.height - root.captionHeight - Theme.unit)))
        height: Math.round(width / 1.25)
        name: root.card.picture
    }

    Label {
        x: Theme.unit
        y: parent.height - root.captionHeight - Math.round(0.4 * Theme.unit)
        width: root.width - 2 * x
        height: root.captionHeight
        text: root.card.text
        size: Math.min(root.card.detail === "" ? 3.4 : 4.6, 0.7 * height / Theme.unit) / Theme.textScale
        fitted: true
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Badge {
        objectName: root.card.on ? "won" : ""
        visible: root.next || root.card.on
        x: root.width - Math.round(0.85 * width)
        y: -Math.round(0.15 * height)
        size: 6
        glyph: root.card.on ? "check" : "play"
        color: root.card.on ? Theme.leaf : Theme.sun
    }
}
