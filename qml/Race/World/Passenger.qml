import QtQuick
import Numberyard.Ui

// One of the small folk who ride the train, with a free arm for waving.
Item {
    id: root

    required property real zoom
    // Any whole number picks an animal.
    required property int kind
    property color light: "white"
    // Degrees that the arm is raised.
    property real wave: 0

    readonly property list<string> animals: ["rabbit", "bear", "frog", "pig", "duck"]
    readonly property list<color> furs: ["#ffffff", "#c08552", "#7fd45f", "#ffb3bd", "#ffe066"]
    readonly property int animal: Math.abs(kind) % animals.length

    width: Math.round(80 * zoom)
    height: Math.round(130 * zoom)

    Art {
        readonly property color fur: root.furs[root.animal]

        anchors.fill: parent
        name: "race/train/arm"
        light: Qt.rgba(fur.r * root.light.r, fur.g * root.light.g, fur.b * root.light.b, 1)
        transform: Rotation {
            origin.x: 55 * root.zoom
            origin.y: 82 * root.zoom
            angle: -root.wave
        }
    }

    Art {
        anchors.fill: parent
        name: "race/train/" + root.animals[root.animal]
        light: root.light
    }
}
