import QtQuick
import Numberyard.Abacus
import Numberyard.Ui

// Where the card, the tutor, the abacus and the keys go. The tutor sits beside the abacus if that
// costs it little, and above it otherwise.
QtObject {
    required property real width
    required property real height
    required property int rods
    required property real tagHeight
    required property size keys
    // Beads that are only looked at need not be in reach.
    required property bool touchesBeads
    // The tutor is there.
    required property bool talks
    // The width of a column's slip, which takes her place beside the abacus. 0 with none.
    required property real slip

    readonly property real unit: Theme.unit
    readonly property real edge: Theme.margin
    // What the corner keys take from each side, and from the bottom.
    readonly property real corner: 2 * (Theme.target + Theme.gap) + edge
    readonly property real floor: height - (Theme.lowReach ? Theme.chrome + Math.round(unit) : edge)

    readonly property real cardWidth: Math.round(Theme.portrait ? width - 2 * edge : Math.min(120 * unit, width - 2 * (Theme.lowReach ? edge : corner)))
    readonly property rect card: Qt.rect(Math.round((width - cardWidth) / 2), Theme.portrait && !Theme.lowReach ? Theme.chrome + Theme.gap : edge, cardWidth, Math.round(18.5 * unit))
    readonly property real top: card.bottom + Math.round(3 * unit)
    readonly property point keysAt: Qt.point(Theme.portrait ? Math.round((width - keys.width) / 2) : width - edge - keys.width, floor - keys.height)

    readonly property real left: Theme.lowReach && !Theme.portrait ? corner : edge
    readonly property real right: Theme.portrait ? width - edge : Math.min(keysAt.x - edge, width - left)
    readonly property real bottom: Theme.portrait ? keysAt.y - 1.5 * edge : height - 1.5 * edge
    readonly property real frameRoom: Theme.lowReach && touchesBeads ? bottom - height / 2 - 1 : height

    readonly property real column: Math.round(43 * unit)
    readonly property real row: Math.round((Theme.portrait ? 27 : 15) * unit)
    readonly property bool beside: talks && slip === 0 && !Theme.portrait && beadIn(right - column - 2 * edge, bottom - top) >= 0.92 * beadIn(right - left, bottom - top - row)
    readonly property real roomLeft: beside ? column + 2 * edge : Math.max(left, slip > 0 ? slip + 2 * edge : 0)
    readonly property real roomTop: beside || !talks ? top : top + row + Theme.gap
    readonly property rect room: Qt.rect(roomLeft, roomTop, right - roomLeft, bottom - roomTop)

    function beadIn(across: real, down: real): int {
        return Beads.heightWithin(rods, across, Math.min(frameRoom, down - tagHeight));
    }

    // In the middle of the window, if the room allows.
    function leftFor(breadth: real): int {
        return Math.floor(Math.max(room.left, Math.min(room.right - breadth, (width - breadth) / 2)));
    }

    // The left-handed layout has the keys on the left.
    function placed(x: real, breadth: real): int {
        return Math.floor(Theme.flipped ? width - x - breadth : x);
    }
}
