pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The grass, up to a fence under a summer sky.
Item {
    id: root

    property int skyline: 19 * Theme.unit
    readonly property int strip: 30 * Theme.unit

    Repeater {
        model: Math.ceil(Math.max(0, root.height - root.skyline) / Math.max(1, root.strip))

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

    Repeater {
        model: [0.98, 0.86]

        Art {
            required property int index
            required property real modelData

            name: index % 2 === 0 ? "squad/lawn/bush" : "squad/lawn/flowers"
            smooth: false
            x: Math.round(modelData * (root.width - width))
            y: Math.round([0.86, 0.91][index] * root.height)
            width: Math.round((index % 2 === 0 ? 18 : 10) * Theme.unit)
            height: Math.round(0.65 * width)
        }
    }
}
