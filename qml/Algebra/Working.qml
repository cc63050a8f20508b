pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// The equation and the lines under it. Each keeps its place, as on paper, until Write it runs out of room.
Item {
    id: root

    required property WorkModel work
    required property list<int> awaited

    readonly property int slots: work.writing ? Math.max(4, Math.min(6, work.row + 1)) : Math.max(3, work.segments + 1)
    readonly property int first: Math.max(0, work.row + 1 - slots)
    readonly property int pitch: Math.min(13 * Theme.unit, height / slots)
    readonly property int ceiling: (height - slots * pitch) / 2
    readonly property typeColumn column: Glyphs.columnOf(work.lines, Qt.size(width - 2 * Theme.unit, pitch), Math.min(0.92 * pitch, width / 5.4))

    // The active line's characters have moved.
    signal laidOut

    // Rows are made in order, from 0.
    function lineAt(row: int): Line {
        return lines.itemAt(row) as Line;
    }

    Repeater {
        id: lines

        model: root.work.rows
        onItemAdded: root.laidOut()

        Line {
            visible: entry.number >= root.first
            y: root.ceiling + (entry.number - root.first) * root.pitch
            width: root.width
            height: root.pitch
            largest: root.column.side
            axis: root.column.axis
            active: entry.number === root.work.row && root.work.phase === WorkModel.Solving
            answer: entry.number === root.work.row && !active
            blanks: root.work.blanks
            writing: root.work.writing
            awaited: root.awaited
            onLaidOut: root.laidOut()
        }
    }
}
