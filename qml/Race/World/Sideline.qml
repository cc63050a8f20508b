pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The far side of a course: bunting, spectators and a fence, standing on this item's bottom edge.
Item {
    id: root

    // Pixels by which the spectators jump.
    property real jump: 0
    // Spectators stand in knots: where the first is centred, and the pixels from each to the next.
    required property real firstKnot
    required property real knotGap
    required property int knots
    property int knotSize: 3

    readonly property real zoom: height / 140
    readonly property list<string> animals: ["rabbit", "bear", "chick", "pig", "mouse"]

    height: Math.round(13 * Theme.unit)

    Art {
        anchors.fill: parent
        name: "race/track/bunting"
        tiled: true
    }

    Art {
        name: "race/track/hedge"
        tiled: true
        y: Math.round(root.height - 76 * root.zoom)
        width: root.width
        height: Math.round(66 * root.zoom)
    }

    Repeater {
        model: root.knotSize * root.knots

        Art {
            required property int index

            name: "race/track/fans/" + root.animals[index % root.animals.length]
            x: Math.round(root.firstKnot + Math.floor(index / root.knotSize) * root.knotGap + (index % root.knotSize - (root.knotSize - 1) / 2) * width * 0.86 - width / 2)
            y: Theme.onAPixel(root.height - height - (9 + 4 * (index % 2)) * root.zoom - root.jump * (1 + index % 3 * 0.4))
            width: Math.round(68 * root.zoom)
            height: Math.round(85 * root.zoom)
        }
    }

    Art {
        name: "race/track/fence"
        tiled: true
        y: root.height - height
        width: root.width
        height: Math.round(44 * root.zoom)
    }

    Art {
        name: "race/track/flowers"
        tiled: true
        y: Math.round(root.height - height * 0.75)
        width: root.width
        height: Math.round(40 * root.zoom)
    }
}
