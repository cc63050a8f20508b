pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// A straight run of light: a white core in a wide glow, with motes in its colour's shape drifting along it.
Item {
    id: root

    required property beamView entry
    required property int cellSize
    required property int columns
    // In cells travelled.
    required property real drift
    // 0 to 1, as a level is won.
    required property real blaze

    readonly property bool level: entry.across !== 0
    readonly property int length: entry.halfCells * cellSize / 2
    readonly property color glow: Lights.glowOf(entry.colour)
    // Colours that share a path run side by side.
    readonly property int lane: [0, -0.05, 0.05, 0.1][Lights.names.indexOf(entry.colour)] * cellSize * (entry.shared ? 1.6 : 0)

    component Strip: Rectangle {
        required property real share
        readonly property int thickness: 2 * Math.max(1, Math.round(share * root.cellSize / 2))

        x: root.level ? Math.min(0, root.entry.across * root.length) : -thickness / 2
        y: root.level ? -thickness / 2 : Math.min(0, root.entry.down * root.length)
        width: root.level ? root.length : thickness
        height: root.level ? thickness : root.length
    }

    objectName: "beam"
    x: Math.round((entry.cell % columns + 0.5) * cellSize) + (level ? 0 : lane)
    y: Math.round((Math.floor(entry.cell / columns) + 0.5) * cellSize) + (level ? lane : 0)

    Strip {
        share: 0.56 + 0.44 * root.blaze
        gradient: Gradient {
            orientation: root.level ? Gradient.Vertical : Gradient.Horizontal

            GradientStop {
                position: 0
                color: Qt.alpha(root.glow, 0)
            }

            GradientStop {
                position: 0.33
                color: Qt.alpha(root.glow, 0.3)
            }

            GradientStop {
                position: 0.5
                color: root.glow
            }

            GradientStop {
                position: 0.67
                color: Qt.alpha(root.glow, 0.3)
            }

            GradientStop {
                position: 1
                color: Qt.alpha(root.glow, 0)
            }
        }
    }

    Strip {
        share: 0.13 + 0.12 * root.blaze
        color: root.glow
    }

    Strip {
        share: 0.055 + 0.1 * root.blaze
        color: "white"
    }

    Repeater {
        model: Math.ceil(root.entry.halfCells / 4)

        Art {
            required property int index
            readonly property real along: (2 * index + root.drift % 2) * root.cellSize

            visible: along < root.length
            x: Math.round(root.entry.across * along - width / 2)
            y: Math.round(root.entry.down * along - height / 2)
            width: 2 * Math.round(0.13 * root.cellSize)
            height: width
            smooth: false
            markup: Lights.badgeOf(root.entry.colour, "white", root.glow)
        }
    }

    // Where it strikes something.
    Art {
        x: root.entry.across * root.length - width / 2
        y: root.entry.down * root.length - height / 2
        width: 2 * Math.round(0.36 * root.cellSize)
        height: width
        smooth: false
        name: "photon/pieces/flare"
        light: Qt.lighter(root.glow, 1.3)
    }
}
