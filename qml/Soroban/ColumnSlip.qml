pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// A column of numbers on a slip of paper. While the tutor leads, the one in hand is gold.
Panel {
    id: root

    required property TaskModel task
    required property real mostHeight

    readonly property list<string> rows: task.rows
    // With room for a minus, so that the slip keeps its width from one column to the next.
    readonly property int letters: (rows.length > 0 ? rows[0].length : 0) + 2
    readonly property real size: Math.min(letters > 6 ? 3.4 : 5.2, 0.8 * pitch / Theme.unit)
    readonly property int pitch: Math.min(7.5 * Theme.unit, (mostHeight - 6 * Theme.unit) / Math.max(1, rows.length))

    objectName: "slip"
    width: Math.round(Math.max(19, (letters > 6 ? 1.8 : 2.9) * letters + 5) * Theme.unit)
    height: rows.length * pitch + Math.round(6 * Theme.unit)
    radius: Theme.corner / 2
    Accessible.role: Accessible.StaticText
    Accessible.name: rows.map((row, index) => index === 0 || row.startsWith("−") ? row : "+ " + row).join(" ")

    Spoken {}

    // The clip that holds it.
    Plate {
        anchors.horizontalCenter: parent.horizontalCenter
        y: -Math.round(0.4 * height)
        width: Math.round(8 * Theme.unit)
        height: Math.round(2.8 * Theme.unit)
        radius: height / 3
        color: Theme.brass
        edgeColor: Theme.ink
        edgeWidth: Theme.outline
    }

    Repeater {
        model: root.rows.length

        Plate {
            id: line

            required property int index

            x: Math.round(Theme.unit)
            y: Math.round(2.6 * Theme.unit) + index * root.pitch
            width: root.width - 2 * x
            height: root.pitch
            radius: 0.25 * height
            color: index === root.task.row ? Theme.sun : index < root.task.row ? "#d9f2d2" : "transparent"

            Label {
                objectName: "row"
                width: line.width - Math.round(1.4 * Theme.unit)
                height: line.height
                text: root.rows[line.index] ?? ""
                size: root.size / Theme.textScale
                horizontalAlignment: Text.AlignRight
                Accessible.ignored: true
            }
        }
    }

    Rectangle {
        x: Theme.gap
        y: root.height - Math.round(2.8 * Theme.unit)
        width: root.width - 2 * x
        height: Theme.outline
        color: Theme.ink
    }
}
