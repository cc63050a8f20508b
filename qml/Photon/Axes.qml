pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Art

// The numbers of a grid's lines, along the bottom and the left of the rim, where no piece can hide them.
Item {
    id: root

    required property int cellSize
    required property int columns
    // The coordinate of the left column, and of the bottom row.
    required property int least

    required property int rim

    component Tick: Plate {
        id: tick

        required property int index

        width: Math.round(Math.max(height, figure.width + 0.08 * root.cellSize))
        height: Math.round(0.36 * root.cellSize)
        radius: height / 2

        Numeral {
            id: figure

            anchors.centerIn: parent
            text: String(tick.index + root.least).replace("-", "−")
            side: tick.height
        }
    }

    Repeater {
        model: root.columns

        Tick {
            x: Math.round((index + 0.5) * root.cellSize - width / 2)
            y: Math.round(root.columns * root.cellSize + (root.rim - height) / 2)
            color: Lights.across
        }
    }

    Repeater {
        model: root.columns

        Tick {
            x: Math.round(-(root.rim + width) / 2)
            y: Math.round((root.columns - 0.5 - index) * root.cellSize - height / 2)
            color: Lights.up
        }
    }
}
