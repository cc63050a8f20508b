import QtQuick
import Numberyard.Ui

// Where the board, the card, Lux, the keys and the cursor pad go, in play and in the Workshop.
QtObject {
    required property real width
    required property real height
    required property size keys
    // Empty unless in low reach.
    required property size pad
    required property real cardHeight

    readonly property real unit: Theme.unit
    readonly property real edge: Theme.margin
    readonly property real ceiling: Theme.lowReach ? edge : Theme.chrome + Theme.gap
    readonly property real floor: height - (Theme.lowReach ? Theme.chrome + Math.round(unit) : edge)

    // In portrait, everything is stacked.
    readonly property real strip: Math.round(12 * unit)
    readonly property real above: ceiling + cardHeight + strip + 2 * Theme.gap
    readonly property real below: floor - keys.height - (Theme.lowReach ? pad.height + Theme.gap : 0) - Theme.gap

    // In landscape, the board is between two columns. It runs the whole height if it clears the corner keys.
    readonly property real leastLeft: Math.round(31 * unit)
    readonly property real leastRight: Theme.lowReach ? Math.max(keys.width, 27 * unit) : width > 156 * unit ? Math.max(keys.width, 20 * unit) : keys.width
    readonly property real top: leastRight >= 20 * unit ? edge : ceiling
    // The card's width follows from these, so they must not hang on its height, even while the screen turns.
    readonly property int landscapeSide: Math.min(width - 4 * edge - leastLeft - leastRight, height - edge - top)
    readonly property int landscapeX: Math.max(leastLeft + 2 * edge, Math.min((width - landscapeSide) / 2, width - 2 * edge - leastRight - landscapeSide))

    readonly property int side: Theme.portrait ? Math.min(width - 2 * edge, below - above) : landscapeSide
    readonly property int boardX: Theme.portrait ? (width - side) / 2 : landscapeX
    readonly property rect board: Qt.rect(boardX, Math.round(Theme.portrait ? (above + below - side) / 2 : (top + height - edge - side) / 2), side, side)

    readonly property int leftWidth: Math.min(44 * unit, landscapeX - 2 * edge)
    readonly property int leftX: (landscapeX - leftWidth) / 2
    readonly property int rightWidth: Math.min(44 * unit, width - board.right - 2 * edge)
    readonly property int rightX: (width + board.right - rightWidth) / 2

    readonly property rect card: Theme.portrait ? Qt.rect(edge, ceiling, width - 2 * edge, cardHeight) : Qt.rect(leftX, ceiling, leftWidth, cardHeight)
    readonly property rect advice: Theme.portrait ? Qt.rect(edge, card.bottom + Theme.gap, width - 2 * edge, strip) : Theme.lowReach ? Qt.rect(rightX, edge, rightWidth, keysAt.y - 2 * edge) : Qt.rect(leftX, card.bottom + 2 * edge, leftWidth, floor - card.bottom - 2 * edge)
    readonly property point keysAt: Qt.point(Math.round(Theme.portrait ? (width - keys.width) / 2 : rightX + (rightWidth - keys.width) / 2), floor - keys.height)
    readonly property point padAt: Theme.portrait ? Qt.point(Math.round((width - pad.width) / 2), below + Theme.gap) : Qt.point(Math.round(leftX + (leftWidth - pad.width) / 2), floor - pad.height)

    // The left-handed layout swaps the sides.
    function placed(x: real, breadth: real): int {
        return Math.floor(Theme.flipped ? width - x - breadth : x);
    }
}
