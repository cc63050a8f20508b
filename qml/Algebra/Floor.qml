import QtQuick
import Numberyard.Ui

// What every layout of the play screen has.
QtObject {
    required property real width
    required property real height

    readonly property int wall: 2 * Math.round(0.9 * Theme.unit)
    readonly property bool inRow: !Theme.portrait && !Theme.lowReach
    readonly property int floor: height - (Theme.lowReach ? Theme.chrome + 0.5 * Theme.unit : 0)
    // Sparks stay in the lock's part, or in the working's.
    property rect a
    property rect b
    property rect field
    property rect lock
    // Where the walls begin. The upright ones are as tall as the working's part.
    property list<int> uprights
    property list<int> levels

    function mirrored(area: rect): rect {
        return Theme.flipped ? Qt.rect(width - area.x - area.width, area.y, area.width, area.height) : area;
    }
}
