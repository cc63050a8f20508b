pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Controls
import Numberyard.Ui

// The grass, up to a fence under a summer sky.
Item {
    id: root

    property int skyline: 19 * Theme.unit
    readonly property int strip: 30 * Theme.unit

    Repeater {
        model: Math.ceil((root.height - root.skyline) / Math.max(1, root.strip))

        Art {
            required property int index

            name: "squad/lawn/grass"
            tiled: true
            smooth: false
            y: root.skyline + index * root.strip
            width: root.width
            height: root.strip
        }
    }

    Art {
        name: "squad/lawn/horizon"
        tiled: true
        smooth: false
        width: root.width
        height: root.skyline
    }
}
