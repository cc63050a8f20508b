import QtQuick
import Numberyard.Art

// The glove that demonstrates a game. It glides to `tip`, and dips while `pressing`.
Item {
    id: root

    property point tip
    property bool pressing: false
    property int glideTime: 450

    x: tip.x
    y: tip.y

    Behavior on x {
        NumberAnimation {
            duration: root.glideTime
            easing.type: Easing.InOutCubic
        }
    }

    Behavior on y {
        NumberAnimation {
            duration: root.glideTime
            easing.type: Easing.InOutCubic
        }
    }

    Art {
        // The fingertip is at 60, 8 of a 160 x 200 drawing.
        x: -0.375 * width
        y: -0.04 * height
        width: Math.round(12 * Theme.unit)
        height: Math.round(15 * Theme.unit)
        name: "common/hand"
        opacity: 0.92
        transformOrigin: Item.Top
        scale: root.pressing ? 0.86 : 1
        rotation: root.pressing ? -16 : -10

        Behavior on scale {
            NumberAnimation {
                duration: Theme.quick
            }
        }
    }
}
