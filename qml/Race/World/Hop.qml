import QtQuick
import Numberyard.Ui

// The jump for a right answer. Whatever jumps binds to `lift` and `swell`.
SequentialAnimation {
    id: root

    property bool frozen: false

    // 0 on the ground, 1 at the top.
    property real height: 0
    readonly property real lift: height * Theme.scaled(12)
    readonly property real swell: 1 + 0.15 * height

    objectName: "hop"
    paused: running && frozen

    NumberAnimation {
        target: root
        property: "height"
        to: 1
        duration: Theme.beat / 2
        easing.type: Easing.OutQuad
    }

    NumberAnimation {
        target: root
        property: "height"
        to: 0
        duration: Theme.beat / 2
        easing.type: Easing.InQuad
    }
}
