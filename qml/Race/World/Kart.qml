import QtQuick
import Numberyard.Ui

// A kart that glides round a Course. The item is its centre; the body turns and the driver stays upright.
Item {
    id: root

    required property Course course
    // 0 is the pupil, 1 Swift AI and 2 Math Bot.
    required property int racer
    required property string expression
    // Laps run.
    required property real place
    required property bool running
    // Pixels off the ground.
    property real lift: 0

    readonly property string who: ["pupil", "swift", "bot"][racer]
    // Each keeps to a third of the road, so that none is hidden by another.
    readonly property real outwards: [0, 0.33, -0.33][racer] * course.band
    readonly property real setBack: 0.5 * course.band
    readonly property real laps: glide.value / 100 - setBack / course.lap
    readonly property point spot: course.position(laps, outwards)
    readonly property real headRadius: face.width * 0.42
    readonly property point head: Qt.point(x + face.x + face.width / 2, y + face.y + face.height * 0.6)

    x: spot.x
    y: spot.y

    // In hundredths, since Glide comes to rest within a fixed distance.
    Glide {
        id: glide

        target: 100 * root.place
        stiffness: 5
        running: root.running
    }

    Item {
        y: -root.lift

        Art {
            id: body

            objectName: "kart" + root.racer
            name: "race/circuit/kart-" + root.who
            x: -width / 2
            y: -height / 2
            width: Math.round(root.course.band * 0.7)
            height: Math.round(width * 0.6)
            rotation: root.course.heading(root.laps)
        }

        Face {
            id: face

            readonly property real angle: body.rotation * Math.PI / 180

            who: root.who
            expression: root.expression
            // The seat is behind the middle of the kart.
            x: -width / 2 - body.width * 0.08 * Math.cos(angle)
            y: -height * 0.72 - body.width * 0.08 * Math.sin(angle)
            width: Math.round(root.course.band * 0.4)
            height: width
            // The driver looks the way the kart is going.
            transform: Scale {
                origin.x: face.width / 2
                xScale: Math.cos(face.angle) < 0 ? -1 : 1
            }

            Pointer {
                visible: root.racer === 0
                tip: Qt.point(face.width * 0.48, face.height * 0.1)
                width: Math.round(face.width * 0.42)
            }
        }
    }
}
