pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The railway line: telegraph poles, the track, and a verge that runs down into calm grass.
Item {
    id: root

    required property real zoom
    required property Daylight daylight
    // The top of the rail, and how far it has passed, in pixels.
    required property int rail
    required property real travel

    // One span of the wires' drawing, which is ten times as wide as it is high.
    readonly property int span: Math.max(1, 10 * wires.height)

    Art {
        id: wires

        name: "race/train/wires"
        tiled: true
        smooth: false
        scroll: Theme.onAPixel(0.8 * root.travel)
        light: root.daylight.land
        wash: root.daylight.nearWash
        y: root.rail - Math.round(285 * root.zoom)
        width: root.width
        height: Math.round(60 * root.zoom)
    }

    Repeater {
        model: Math.ceil(root.width / root.span) + 2

        Art {
            required property int index

            name: "race/train/pole"
            smooth: false
            light: root.daylight.land
            wash: root.daylight.nearWash
            x: index * root.span - wires.scroll % root.span - Math.round(width / 2)
            y: wires.y
            width: Math.round(60 * root.zoom)
            height: Math.round(250 * root.zoom)
        }
    }

    Art {
        name: "race/train/track"
        tiled: true
        smooth: false
        scroll: root.travel
        light: root.daylight.buildings
        y: root.rail
        width: root.width
        height: Math.round(50 * root.zoom)
    }

    Art {
        id: verge

        name: "race/train/verge"
        tiled: true
        smooth: false
        scroll: 1.2 * root.travel
        light: root.daylight.land
        wash: root.daylight.nearWash
        y: root.rail + Math.round(16 * root.zoom)
        width: root.width
        height: Math.round(60 * root.zoom)
    }

    Rectangle {
        y: verge.y + verge.height
        width: root.width
        height: root.height - y
        color: root.daylight.onLand("#5fb657")
    }
}
