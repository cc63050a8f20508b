import QtQuick
import Numberyard.Ui

// Where the board, the camps, the referee, the keys and the cursor pad go.
QtObject {
    required property real width
    required property real height
    required property int columns
    required property int rows
    required property real keysHeight
    // Empty unless in low reach.
    required property size pad

    readonly property real unit: Theme.unit
    readonly property int edge: Theme.margin
    readonly property int ceiling: Theme.lowReach ? edge : Theme.chrome + Theme.gap
    readonly property int floor: height - (Theme.lowReach ? Theme.chrome + unit : edge)
    readonly property int rim: 1.4 * unit

    // In portrait, everything is stacked.
    readonly property int campHeight: 17 * unit
    readonly property int above: ceiling + campHeight + Theme.gap
    readonly property int keysFloor: floor - (Theme.portrait && Theme.lowReach ? pad.height + Theme.gap : 0)
    readonly property int below: keysFloor - (Theme.lowReach ? 29 : 35) * unit

    readonly property int cell: Math.max(1, Theme.portrait ? Math.min((width - 2 * edge - 2 * rim) / columns, (below - above - 2 * rim) / rows) : Math.min((width - 2 * (29 * unit + 2 * Theme.gap + rim)) / columns, (height - 2 * edge - 2 * rim) / rows))
    readonly property size boardSize: Qt.size(columns * cell + 2 * rim, rows * cell + 2 * rim)
    readonly property point board: Qt.point(Math.round((width - boardSize.width) / 2), Math.round(((Theme.portrait ? above + below : height) - boardSize.height) / 2))

    readonly property int column: Math.min(44 * unit, board.x - 2 * Theme.gap)
    readonly property int leftX: placed((board.x - column) / 2, column)
    readonly property int rightX: width - leftX - column
    readonly property int campRoom: ((Theme.lowReach ? floor - pad.height - Theme.gap : floor) - ceiling - Theme.gap) / 2
    readonly property int half: (width - 2 * edge - Theme.gap) / 2

    readonly property rect blue: Theme.portrait ? Qt.rect(width - edge - half, ceiling, half, campHeight) : Qt.rect(leftX, ceiling, column, campRoom)
    readonly property rect red: Theme.portrait ? Qt.rect(edge, ceiling, half, campHeight) : Qt.rect(leftX, blue.bottom + Theme.gap, column, campRoom)
    readonly property rect keys: Qt.rect(Theme.portrait ? edge : rightX, keysFloor - keysHeight, Theme.portrait ? width - 2 * edge : column, keysHeight)
    readonly property int talkTop: Theme.portrait ? below + Theme.gap : ceiling
    readonly property rect talk: Qt.rect(keys.x, talkTop, keys.width, keys.y - (keysHeight > 0 ? Theme.gap : 0) - talkTop)
    readonly property point padAt: Qt.point(Math.round(Theme.portrait ? (width - pad.width) / 2 : leftX + (column - pad.width) / 2), floor - pad.height)

    // The left-handed layout swaps the sides.
    function placed(x: real, breadth: real): int {
        return Math.floor(Theme.flipped ? width - x - breadth : x);
    }
}
