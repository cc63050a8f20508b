pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The far side of a course: bunting, spectators and a fence, standing on this item's bottom edge.
Item {
    id: root

    // Pixels by which the spectators jump.
    property real jump: 0

    readonly property real zoom: height / 140
    readonly property list<string> animals: ["rabbit", "bear", "chick", "pig", "mouse"]
    // Spectators stand in knots of three.
    readonly property int knots: Math.max(2, Math.round(width / (40 * Theme.unit)))

    height: Math.round(13 * Theme.unit)

    Art {
        anchors.fill: parent
        name: "race/track/bunting"
        tiled: true
    }

    Repeater {
        model: 3 * root.knots

        Art {
            required property int index

            name: "race/track/fans/" + root.animals[index % root.animals.length]
            x: Math.round((Math.floor(index / 3) + 0.5) * root.width / root.knots + (index % 3 - 1.5) * width * 0.86)
            y: Math.round(root.height - height - (12 + 5 * (index % 2)) * root.zoom - root.jump * (1 + index % 3 * 0.4))
            width: Math.round(68 * root.zoom)
            height: Math.round(85 * root.zoom)
        }
    }

    Art {
        name: "race/track/fence"
        tiled: true
        y: root.height - height
        width: root.width
        height: Math.round(48 * root.zoom)
    }
}
