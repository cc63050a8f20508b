import QtQuick
import Numberyard.Art
import Numberyard.Ui

// The answer, as a key. It waits beside the lock, goes into the keyhole, and turns.
Art {
    id: root

    required property point keyhole
    required property string answer
    required property bool turning
    required property bool frozen
    property real progress: 0

    readonly property real arrival: 1 - Math.pow(1 - Math.min(1, progress / 0.55), 3)

    objectName: "lockKey"
    name: "algebra/lock/key"
    x: Math.round(keyhole.x - width / 2 + (1 - arrival) * 1.1 * width)
    y: Math.round(keyhole.y - (0.9 + 0.15 * (1 - arrival)) * height)
    width: Math.round(height / 2)
    transform: Rotation {
        origin.x: root.width / 2
        origin.y: 0.9 * root.height
        angle: 22 * (1 - root.arrival) - (Theme.calm ? 0 : 360) * Math.pow(Math.max(0, root.progress - 0.55) / 0.45, 2)
    }
    onTurningChanged: progress = 0

    NumberAnimation on progress {
        running: root.turning
        paused: running && root.frozen
        from: Theme.calm ? 1 : 0
        to: 1
        duration: 1000
    }

    Inscription {
        x: Math.round(0.2 * root.width)
        y: x
        width: root.width - 2 * x
        height: width
        text: root.answer
        light: "#14110a"
        Accessible.ignored: true
    }
}
