pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The sun, moon, stars and clouds, in an item that ends at the horizon.
Item {
    id: root

    required property Daylight daylight
    // Pixels that the ground has passed.
    required property real travel
    // Pixels to one unit of the drawings.
    required property real zoom

    // The sun lingers at the sides and hurries past the middle, where the question hides it.
    function sunAt(day: real): point {
        const arc = Math.max(0, day / 0.9);
        const lowest = Math.min(height * 0.5, 245 * zoom);
        return Qt.point(width * (0.5 - 0.4 * Math.cos(Math.PI * Math.min(1, arc) ** 1.5)),
                        height - lowest - (height * 0.78 - lowest) * Math.sin(Math.PI * arc));
    }

    Repeater {
        model: 26

        Art {
            required property int index

            name: "race/land/star"
            visible: root.daylight.night > 0
            opacity: root.daylight.night * (1 - index % 4 * 0.18)
            x: Math.round((index * 0.618034 + 0.03) % 1 * root.width)
            y: Math.round((index * index * 0.1357 + 0.05) % 1 * root.height * 0.66)
            width: Math.round((1 + index % 3 * 0.55) * Theme.unit)
            height: width
        }
    }

    Art {
        name: "race/land/moon"
        visible: root.daylight.night > 0
        opacity: root.daylight.night
        x: Math.round(root.width * 0.27 - width / 2)
        y: Math.round(root.height - 370 * root.zoom - height / 2)
        width: Math.round(240 * root.zoom)
        height: width
    }

    // The halo is large, and soft enough to move in the day's steps; only the disc glides.
    Art {
        readonly property point centre: root.sunAt(root.daylight.day)

        name: "race/land/halo"
        smooth: false
        visible: opacity > 0
        opacity: root.daylight.lowSun
        light: root.daylight.halo
        x: Theme.onAPixel(centre.x - width / 2)
        y: Theme.onAPixel(centre.y - height / 2)
        width: Math.round(560 * root.zoom)
        height: Math.round(440 * root.zoom)
    }

    Art {
        id: sun

        property real day: root.daylight.day
        readonly property point centre: root.sunAt(day)

        name: "race/land/sun"
        smooth: false
        visible: opacity > 0
        opacity: 1 - root.daylight.night
        light: root.daylight.sun
        x: Theme.onAPixel(centre.x - width / 2)
        y: Theme.onAPixel(centre.y - height / 2)
        width: Math.round(210 * root.zoom)
        height: width

        Behavior on day {
            NumberAnimation { duration: 200 }
        }
    }

    Repeater {
        model: 6

        Art {
            required property int index
            readonly property real lap: root.width + 320 * root.zoom
            readonly property real start: (index * 0.382 + 0.2) * lap - root.travel * (0.012 + index % 3 * 0.005)

            name: index % 2 ? "race/land/cloud-a" : "race/land/cloud-b"
            smooth: false
            light: root.daylight.cloud
            x: Theme.onAPixel(start - lap * Math.floor(start / lap) - width)
            y: Math.round(root.height * (0.04 + index * 0.075))
            width: Math.round(height * 2.6)
            height: Math.round((108 - index * 10) * root.zoom)
        }
    }
}
