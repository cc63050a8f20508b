import QtQuick
import Numberyard.Ui

// The time left for a question.
Plate {
    id: root

    property real share: 1
    // 0 green, 1 orange, 2 red.
    property int urgency: 0

    readonly property list<color> tones: [Theme.rightEdge, Theme.orange, Theme.wrongEdge]

    height: Math.round(1.5 * Theme.unit)
    radius: height / 2
    color: Theme.sand

    Plate {
        objectName: "timerFill"
        width: Math.round(root.share * root.width)
        height: root.height
        radius: root.radius
        color: root.tones[root.urgency]
    }
}
