import QtQuick
import Numberyard.Ui

// Fills the free length of a rod, and nudges the way that its beads should go. Then it is still.
Item {
    id: root

    // 1 for down, -1 for up.
    required property int direction

    objectName: direction > 0 ? "arrow-down" : "arrow-up"
    Accessible.role: Accessible.Graphic
    Accessible.name: direction > 0 ? qsTr("Move down") : qsTr("Move up")

    Art {
        property real nudge: -1

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round((root.height - height) / 2 + root.direction * nudge * 0.07 * root.height)
        width: Math.round(1.25 * height)
        height: Math.round(0.84 * root.height)
        name: "common/abacus/arrow"
        rotation: root.direction > 0 ? 180 : 0

        NumberAnimation on nudge {
            running: !Theme.calm
            loops: 12
            from: -1
            to: 1
            duration: 800
            easing.type: Easing.SineCurve
        }
    }
}
