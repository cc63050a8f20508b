pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// One statement in Choose the move: its balance and its working. A term is dragged across from either.
Item {
    id: root

    required property BenchModel bench
    required property WorkModel work
    // One of a pair: its number in a ring.
    property string badge

    readonly property bool wide: width > 1.7 * height
    // The type shrinks as the working grows, until it is as small as can be read.
    readonly property real largest: Math.min(8.2 * Theme.unit, sheet.height / 4.4, Math.max(4.6 * Theme.unit, sheet.height / Math.max(1, bench.depth)))
    readonly property typeColumn column: Glyphs.columnOf(bench.lines, Qt.size(sheet.width - 4 * sheet.edge, sheet.height), largest)
    // Then the oldest rows leave, all but the first.
    readonly property real scroll: Math.max(0, bench.depth * column.side - sheet.height)
    property int handle: -1
    property bool dragging: false
    property point grip

    // Where a caught symbol lands.
    function landingSpot(): point {
        return bench.weight !== "" ? Qt.point(balance.pivot.x + balance.x + 102 * balance.grain, balance.y + balance.chipHeight / 2) : Qt.point(sheet.x + sheet.width / 2, sheet.y + Math.min(sheet.height, bench.depth * column.side) - column.side / 2);
    }

    function rowAt(place: point): BenchLine {
        return sheet.childAt(sheet.width / 2, place.y - sheet.y) as BenchLine;
    }

    function handleAt(place: point): int {
        const row = rowAt(place);
        if (row && place.x >= sheet.x)
            return row.entry.kind === "line" ? bench.handleAt(row.indexAt(mapToItem(row, place))) : -1;
        const pan = balance.panAt(place.x < balance.x + balance.pivot.x ? 0 : 1);
        const term = !bench.testing && balance.contains(mapToItem(balance, place)) ? pan.termAt(mapToItem(pan, place)) : -1;
        return term < 0 ? -1 : bench.handleOf(pan.side, term);
    }

    // It counts once it has crossed the middle, and until then the move is only shown.
    function drop(): void {
        const middle = rowAt(grip) && grip.x >= sheet.x ? sheet.x + 2 * sheet.edge + column.axis : balance.x + balance.pivot.x;
        if (dragging && (grip.x > middle) === (bench.sideOf(handle) === 0))
            bench.drag(handle);
        dragging = false;
        handle = -1;
    }

    opacity: badge === "" || bench.chosen || work.phase !== WorkModel.Solving ? 1 : 0.62

    Pane {
        visible: root.badge !== ""
        anchors.fill: parent
        color: "transparent"
        edgeColor: root.bench.chosen ? Phosphor.gold : Phosphor.edge

        Glyph {
            x: Math.round(0.3 * Theme.unit)
            y: balance.height - height
            width: Math.round(5.5 * Theme.unit)
            symbol: root.badge
            light: Phosphor.gold
        }
    }

    Balance {
        id: balance

        x: Math.round(0.6 * Theme.unit)
        y: x
        width: Math.round(root.wide ? 0.56 * root.width : root.width) - 2 * x
        height: Math.round(Math.min(0.75 * width, root.wide ? root.height - 2 * y : 0.52 * root.height))
        line: root.bench.held
        letter: root.work.letter
        weight: root.dragging ? root.bench.noteFor(root.handle) : root.bench.weight
        done: root.bench.done
        tilt: root.bench.tilt
        fade: root.work.fade
        lifted: root.dragging ? Qt.point(root.bench.sideOf(root.handle), root.handle - root.bench.handleOf(root.bench.sideOf(root.handle), 0)) : Qt.point(-1, -1)
    }

    Item {
        id: sheet

        readonly property int edge: Theme.unit

        objectName: "working"
        x: root.wide ? balance.width + Theme.gap : 0
        y: root.wide ? 0 : balance.y + balance.height + Math.round(Theme.unit)
        width: root.width - x
        height: root.height - y

        Repeater {
            model: root.bench.rows

            BenchLine {
                visible: entry.top === 0 || y >= root.bench.firstDepth * root.column.side - 1
                x: sheet.edge
                y: entry.top === 0 ? 0 : Math.round(entry.top * root.column.side - root.scroll)
                width: sheet.width - 2 * x
                height: Math.round(entry.depth * root.column.side)
                column: root.column
                axis: sheet.edge + column.axis
            }
        }

        Rectangle {
            visible: root.scroll > 1
            x: sheet.edge
            y: Math.round(root.bench.firstDepth * root.column.side)
            width: sheet.width - 2 * x
            height: Math.max(1, Theme.outline / 2)
            color: Phosphor.edge
        }
    }

    PointArea {
        anchors.fill: parent
        slack: 1.5 * Theme.unit
        onLanded: (_, position) => {
            if (!root.dragging)
                root.handle = root.bench.handy ? root.handleAt(position) : -1;
        }
        onTapped: (_, position) => root.bench.touch(root.rowAt(position)?.entry.number ?? 0)
        onDragged: (_, position) => {
            root.grip = position;
            root.dragging = root.handle >= 0;
        }
        onDropped: root.drop()
    }

    MoveChip {
        x: Math.round(root.grip.x - width / 2)
        y: Math.round(root.grip.y - 1.4 * height)
        height: Math.round(8 * Theme.unit)
        text: root.dragging ? root.bench.noteFor(root.handle) || "( )" : ""
    }
}
