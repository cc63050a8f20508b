pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The field behind one team's line: a hedge, a fence, and whoever has come to watch.
Item {
    id: root

    // From the farthest. It keeps the fields from being alike.
    required property int place

    readonly property list<string> sights: ["countries/meadow/prop-1", "race/track/fans/rabbit", "countries/meadow/prop-2", "race/track/fans/bear", "countries/meadow/prop-3", "race/track/fans/chick", "race/track/fans/pig"]
    readonly property real size: Math.min(0.55 * height, 13 * Theme.unit)

    Rectangle {
        visible: root.place % 2 === 1
        anchors.fill: parent
        color: "#84cb5e"
    }

    Art {
        name: "race/track/hedge"
        tiled: true
        scroll: 9 * Theme.unit * root.place
        y: Math.round(root.height - 0.85 * root.size)
        width: root.width
        height: Math.round(0.6 * root.size)
    }

    Repeater {
        model: Math.floor(root.width / (26 * Theme.unit))

        Art {
            required property int index

            name: root.sights[(index + 3 * root.place) % root.sights.length]
            x: Math.round((index + (0.618 * (index + 2 * root.place)) % 1 * 0.55) * 26 * Theme.unit)
            y: Math.round(root.height - 0.2 * root.size) - height
            width: Math.round((name.includes("fans") ? 0.8 : 1) * height)
            height: Math.round((name.includes("fans") ? 0.8 : 1) * root.size)
        }
    }

    Art {
        name: "race/track/fence"
        tiled: true
        y: Math.round(root.height - 0.08 * root.size) - height
        width: root.width
        height: Math.round(0.36 * root.size)
    }
}
