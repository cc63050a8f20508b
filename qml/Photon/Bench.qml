pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// A board with its pieces and light, as large as fits a square of `room`.
Item {
    id: root

    required property BenchModel bench
    required property real room
    property bool interactive: false
    // For a pause, which must not be thinking time.
    property bool covered: false
    property bool celebrating: false
    // Its light may have strengths and angles.
    property bool annotated: false
    // Drawn over the cells, in their coordinates.
    default property alias marks: cells.data

    readonly property int columns: bench.size
    readonly property int rim: Math.max(4, 0.024 * room)
    readonly property int cellSize: Math.max(1, (room - 2 * rim) / columns)
    property real drift: 0.6
    property real blaze: 0

    function centreOf(cell: int): point {
        return Qt.point(rim + (cell % columns + 0.5) * cellSize, rim + (Math.floor(cell / columns) + 0.5) * cellSize);
    }

    // -1 off the board.
    function cellAt(place: point): int {
        const column = Math.floor((place.x - rim) / cellSize);
        const row = Math.floor((place.y - rim) / cellSize);
        return Math.min(row, column) < 0 || Math.max(row, column) >= columns ? -1 : row * columns + column;
    }

    function steer(across: int, down: int): void {
        area.steer(across, down);
    }

    function tapCursor(): void {
        area.tapCursor();
    }

    objectName: "bench"
    width: columns * cellSize + 2 * rim
    height: width

    // The motes drift for a while after each change, and then all is still.
    Timer {
        id: awake

        interval: 30000
        running: true
    }

    FrameClock {
        running: awake.running && root.enabled && !Theme.calm
        onTicked: elapsed => root.drift += elapsed * (1.1 + 9 * root.blaze)
    }

    Connections {
        target: root.bench

        function onChanged(): void {
            awake.restart();
        }

        function onRefused(cell: int): void {
            refusal.x = cell % root.columns * root.cellSize;
            refusal.y = Math.floor(cell / root.columns) * root.cellSize;
            fade.restart();
        }
    }

    SequentialAnimation on blaze {
        running: root.celebrating && !Theme.calm
        onStopped: root.blaze = 0

        NumberAnimation {
            to: 1
            duration: 500
            easing.type: Easing.InCubic
        }

        NumberAnimation {
            to: 0
            duration: 1900
            easing.type: Easing.InOutQuad
        }
    }

    BenchTop {
        anchors.fill: parent
        columns: root.columns
        rim: root.rim
    }

    BoardArea {
        id: area

        anchors.fill: parent
        enabled: root.interactive
        columns: root.columns
        rows: root.columns
        rim: root.rim
        description: root.bench.targets && root.bench.describe(cursor)
        onTapped: cell => root.bench.tap(cell)
        onDragged: (contact, origin, cell) => root.bench.drag(contact, origin, cell)
        onDropped: contact => root.bench.drop(contact)
        onCancelled: contact => root.bench.cancel(contact)
    }

    Item {
        id: cells

        visible: !root.covered
        x: root.rim
        y: root.rim

        Repeater {
            model: area.touched

            Plate {
                required property int modelData

                x: modelData % root.columns * width
                y: Math.floor(modelData / root.columns) * width
                width: root.cellSize
                height: width
                radius: 0.15 * width
                color: "#40ffffff"
            }
        }

        Repeater {
            model: root.bench.pieces

            PieceBase {
                cellSize: root.cellSize
                columns: root.columns
            }
        }

        Repeater {
            model: root.bench.beams

            Beam {
                z: 1
                cellSize: root.cellSize
                columns: root.columns
                drift: root.drift
                blaze: root.blaze
            }
        }

        Strengths {
            model: root.annotated ? root.bench.beams : null
            cellSize: root.cellSize
            columns: root.columns
        }

        Repeater {
            model: root.bench.pieces

            Piece {
                z: lit ? 3 : entry.kind === "block" ? 0.5 : 2
                cellSize: root.cellSize
                columns: root.columns
                dancing: root.celebrating
            }
        }

        Plate {
            id: refusal

            z: 4
            width: root.cellSize
            height: width
            radius: 0.2 * width
            color: "transparent"
            edgeColor: Theme.coral
            edgeWidth: 2 * Theme.outline
            opacity: 0

            NumberAnimation on opacity {
                id: fade

                running: false
                from: 1
                to: 0
                duration: 500
                easing.type: Easing.InQuad
            }
        }

        OnCell {
            objectName: "cursor"
            z: 4
            visible: area.cursorShown
            cell: area.cursor
            cellSize: root.cellSize
            columns: root.columns

            Plate {
                anchors.fill: parent
                radius: 0.15 * width
                color: "transparent"
                edgeColor: Theme.magenta
                edgeWidth: 2 * Theme.outline
            }
        }
    }
}
