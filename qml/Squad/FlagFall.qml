import QtQuick
import Numberyard.Ui

// The 900 ms in which a flag teeters and topples, over the dimmed board.
Plate {
    id: root

    // Whose flag it is.
    required property string side
    required property bool paused
    property real age: 0

    readonly property int size: 0.8 * Math.min(width, height)
    readonly property real topple: Theme.calm ? 1 : Math.min(1, Math.pow(Math.max(0, age - 0.2) / 0.45, 2))

    objectName: "flagFall"
    color: Theme.scrim
    radius: Theme.corner

    FrameClock {
        running: !root.paused && root.age < 1
        onTicked: elapsed => root.age += elapsed / 0.9
    }

    Art {
        anchors.centerIn: parent
        name: "squad/effects/flash"
        light: Tokens.secondary
        width: root.size
        height: width
        smooth: false
    }

    Art {
        x: (root.width - width) / 2 - 0.3 * width * root.topple
        y: (root.height - width) / 2 - 0.2 * width * root.topple
        name: root.side === "" ? "" : "squad/" + root.side + "/banner"
        width: root.size
        height: width
        transform: Rotation {
            origin.x: root.size / 2
            origin.y: 0.925 * root.size
            angle: Theme.calm ? 70 : root.age < 0.2 ? -9 * Math.sin(Math.PI * root.age / 0.2) : 76 * root.topple - 10 * Math.sin(Math.PI * Math.max(0, Math.min(1, (root.age - 0.65) / 0.25)))
        }
    }

    Art {
        readonly property real spread: (root.age - 0.65) / 0.35

        visible: spread > 0 && !Theme.calm
        name: "squad/effects/dust"
        x: root.width / 2 + 0.25 * root.size
        y: root.height / 2 - 0.05 * root.size
        width: Math.round(0.35 * root.size)
        height: width
        scale: 0.5 + spread
        opacity: 1 - spread * spread
    }
}
