pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// The working that pupils will be asked for: each line, under the move that makes it.
Pane {
    id: root

    required property listedEquation equation
    readonly property list<string> lines: equation.lines
    readonly property list<string> moves: equation.moves
    readonly property int pitch: Math.min(13 * Theme.unit, (height - given.height - 2 * Theme.gap) / Math.max(1, lines.length))
    // A long working has no room for the moves.
    readonly property bool worded: pitch > 7 * Theme.unit
    readonly property typeColumn column: Glyphs.columnOf([equation.text].concat(Array.from(lines)), Qt.size(width - 2 * Theme.gap, (worded ? 0.64 : 1) * pitch), 6.5 * Theme.unit)

    Inscription {
        id: given

        x: Theme.gap
        y: Math.round((root.height - height - root.lines.length * root.pitch) / 2)
        width: root.width - 2 * x
        height: Math.round(9 * Theme.unit)
        text: root.equation.text
        largest: root.column.side
        axis: root.column.axis
    }

    Repeater {
        model: root.lines.length

        Item {
            id: step

            required property int index

            x: given.x
            y: given.y + given.height + index * root.pitch
            width: given.width
            height: root.pitch

            Label {
                id: move

                visible: root.worded
                width: step.width
                height: root.worded ? Math.round(0.36 * step.height) : 0
                text: root.moves[step.index] ?? ""
                size: Math.min(3, 0.27 * step.height / Theme.unit)
                color: Phosphor.pale
                fontSizeMode: Text.HorizontalFit
                elide: Text.ElideRight
                horizontalAlignment: Text.AlignHCenter
            }

            Inscription {
                objectName: "previewLine"
                y: move.height
                width: step.width
                height: step.height - y
                text: root.lines[step.index] ?? ""
                largest: root.column.side
                axis: root.column.axis
                light: step.index === root.lines.length - 1 ? Phosphor.gold : Phosphor.symbol
            }
        }
    }
}
