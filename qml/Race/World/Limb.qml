import QtQuick
import Numberyard.Ui

// An arm or a leg in two parts, hanging from this item's position. `rotation` swings the whole of it.
Item {
    id: root

    // Art names. Each is drawn 60 x 60 with its joint at 25, 15.
    required property string upper
    required property string lower
    // Pixels to one unit of the drawings.
    required property real zoom
    // From joint to joint, in units of the drawings.
    required property real length
    // Degrees clockwise at the elbow or knee.
    property real bend: 0
    property color light: "white"

    Art {
        name: root.upper
        light: root.light
        x: -25 * root.zoom
        y: -15 * root.zoom
        width: 60 * root.zoom
        height: width
    }

    Item {
        y: root.length * root.zoom
        rotation: root.bend

        Art {
            name: root.lower
            light: root.light
            x: -25 * root.zoom
            y: -15 * root.zoom
            width: 60 * root.zoom
            height: width
        }
    }
}
