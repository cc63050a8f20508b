import QtQuick
import Numberyard.Ui

// Something that stands on a cell, and glides when it is moved to another.
Item {
    required property int cell
    required property int cellSize
    required property int columns
    property real column: cell % columns
    property real row: Math.floor(cell / columns)

    x: Math.round(column * cellSize)
    y: Math.round(row * cellSize)
    width: cellSize
    height: cellSize

    Behavior on column {
        NumberAnimation {
            duration: Theme.quick / 2
        }
    }

    Behavior on row {
        NumberAnimation {
            duration: Theme.quick / 2
        }
    }
}
