pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// Countryside in parallax under the sky of a time of day, with plain meadow from the horizon down.
Item {
    id: root

    // Where the flat ground begins.
    property real horizon: height / 2
    // Pixels that the ground has passed.
    property real travel: 0
    property real day: 0.45
    property list<color> skyColors: ["#87ceeb", "#a8d8ea", "#c7e2f7", "#e3f2fd"]

    readonly property Daylight daylight: Daylight {
        day: root.day
    }
    // Pixels to one unit of the drawings: the land shrinks under a low sky.
    readonly property real zoom: Math.max(0.06 * Theme.unit, Math.min(0.115 * Theme.unit, horizon / 640))
    readonly property int ground: Math.round(horizon)

    Sky {
        width: root.width
        height: Math.max(0, root.ground)
        colors: root.skyColors
    }

    Heavens {
        width: root.width
        height: root.ground
        daylight: root.daylight
        travel: root.travel
        zoom: root.zoom
    }

    Art {
        name: "race/land/mountains"
        tiled: true
        smooth: false
        scroll: root.travel * 0.02
        light: root.daylight.far
        wash: root.daylight.farWash
        y: root.ground - Math.round(55 * root.zoom) - height
        width: root.width
        height: Math.round(252 * root.zoom)
    }

    Art {
        id: hills

        // Pixels to one unit of this drawing, which is 2400 x 220.
        readonly property real zoom: height / 220
        readonly property int tile: Math.max(1, Math.round(2400 * zoom))

        name: "race/land/hills"
        tiled: true
        smooth: false
        scroll: Theme.onAPixel(root.travel * 0.08)
        light: root.daylight.land
        wash: root.daylight.hillWash
        y: root.ground - height
        width: root.width
        height: 11 * Math.round(20 * root.zoom)

        Art {
            name: "race/land/hill-lights"
            visible: root.daylight.lamps > 0
            opacity: root.daylight.lamps
            tiled: true
            smooth: false
            scroll: hills.scroll
            y: Math.round(105 * hills.zoom)
            width: root.width
            height: Math.round(40 * hills.zoom)
        }

        Repeater {
            model: Math.ceil(root.width / hills.tile) + 1

            Art {
                required property int index

                name: "race/land/sails"
                light: hills.light
                wash: hills.wash
                visible: x > -width && x < root.width
                x: 440 * hills.zoom + (index + Math.floor(hills.scroll / hills.tile)) * hills.tile - hills.scroll - width / 2
                y: 40 * hills.zoom - height / 2
                width: Math.round(120 * hills.zoom)
                height: width
                rotation: 20 + root.travel / Theme.unit
            }
        }
    }

    Art {
        name: "race/land/trees"
        tiled: true
        smooth: false
        scroll: root.travel * 0.3
        light: root.daylight.land
        wash: root.daylight.nearWash
        y: root.ground - height
        width: root.width
        height: Math.round(130 * root.zoom)
    }

    Plate {
        y: root.ground
        width: root.width
        height: root.height - y
        color: root.daylight.onLand("#8fd468")
    }
}
