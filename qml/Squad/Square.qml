import QtQuick
import Numberyard.Ui

// A mark on one square of the board.
Plate {
    required property int square
    required property int columns
    required property int cell
    property int inset: 0.04 * cell

    x: square % columns * cell + inset
    y: Math.floor(square / columns) * cell + inset
    width: cell - 2 * inset
    height: width
    radius: Tokens.rounding * cell
    color: Tokens.clear
    edgeWidth: 2 * Theme.outline
}
