import QtQuick

// The ghost hand taps at a spot a few times, and then rests there.
GhostHand {
    id: root

    required property point spot
    property int beats: 0

    objectName: "pointingHand"
    tip: spot
    pressing: beats % 2 === 1

    Timer {
        interval: 550
        repeat: true
        running: root.beats < 16
        onTriggered: root.beats += 1
    }
}
