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

    Mono {
        id: given

        x: Theme.gap
        y: Math.round((root.height - height - root.lines.length * root.pitch) / 2)
        width: root.width - 2 * x
        height: Math.round(8 * Theme.unit)
        text: root.equation.text
        size: 5.5
        color: Phosphor.green
        elide: Text.ElideRight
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
                height: root.worded ? Math.round(0.42 * step.height) : 0
                text: root.moves[step.index] ?? ""
                size: Math.min(3, 0.3 * step.height / Theme.unit)
                color: Phosphor.pale
                fontSizeMode: Text.HorizontalFit
                elide: Text.ElideRight
                horizontalAlignment: Text.AlignHCenter
            }

            Mono {
                objectName: "previewLine"
                y: move.height
                width: step.width
                height: step.height - y
                text: root.lines[step.index] ?? ""
                size: Math.min(5.5, 0.8 * height / Theme.unit)
                color: step.index === root.lines.length - 1 ? Phosphor.gold : Phosphor.green
                elide: Text.ElideRight
            }
        }
    }
}
