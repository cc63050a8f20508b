pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The moment of winning: a ring and a fountain of stars from every crystal, then bursts over the lab.
Item {
    id: root

    // The crystals' middles.
    required property list<point> spots
    required property real ringSize
    property int bursts: 0

    Component.onCompleted: {
        for (const spot of spots)
            sparks.burst(spot.x, spot.y, Math.ceil(24 / spots.length), 70 * Theme.unit, 360);
    }

    Repeater {
        model: Math.min(4, root.spots.length)

        Art {
            id: ring

            required property int index

            x: root.spots[index].x - width / 2
            y: root.spots[index].y - height / 2
            width: root.ringSize
            height: width
            name: "photon/pieces/ring"
            smooth: false
            visible: scale < 1
            opacity: Math.min(1, 3 * (1 - scale))

            NumberAnimation on scale {
                from: 0.1
                to: 1
                duration: 650
                easing.type: Easing.OutCubic
            }
        }
    }

    Timer {
        interval: 380
        repeat: true
        running: root.bursts < 4
        onTriggered: {
            sparks.burst([0.14, 0.86, 0.32, 0.68][root.bursts] * root.width, [0.45, 0.35, 0.2, 0.25][root.bursts] * root.height, 14, 60 * Theme.unit, 360);
            root.bursts += 1;
        }
    }

    Particles {
        id: sparks

        pictures: ["common/effects/star", "common/effects/spark"]
        lights: [Theme.sun, "#7fe7ff", "white", Theme.magenta, Theme.leaf]
        count: 60
        size: 5.5 * Theme.unit
        life: 1300
        startScale: 1.2
        endScale: 0.5
        gravity: 45 * Theme.unit
        spin: 300
    }
}
