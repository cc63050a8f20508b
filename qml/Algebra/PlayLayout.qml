import QtQuick
import Numberyard.Ui

// Where the three panels go: side by side, stacked in portrait, or with the rain below the others for low reach.
Floor {
    readonly property int across: (width - 2 * wall) / 3
    readonly property int down: Theme.portrait ? (floor - 2 * wall) / 3 : Theme.lowReach ? Math.ceil(height / 2) - wall : height
    readonly property rect c: mirrored(inRow ? Qt.rect(2 * (across + wall), 0, width - 2 * (across + wall), height) : Qt.rect(0, b.bottom + wall, width, floor - b.bottom - wall))

    readonly property int toolWidth: Theme.lowReach ? 15 * Theme.unit : 0
    readonly property int toolRoom: Theme.lowReach ? toolWidth + Theme.margin + Theme.unit : 0
    readonly property rect tools: mirrored(Qt.rect(Theme.margin, c.y + Theme.unit, toolWidth, c.height - 2 * Theme.unit))

    // In portrait the equation is between the corner keys, and the balance is beside the lock.
    readonly property int inset: Theme.portrait && !Theme.lowReach ? 2 * Theme.target + 4 * Theme.unit : Theme.gap
    readonly property rect equation: Qt.rect(a.x + inset, inRow ? Theme.chrome + Theme.gap : Theme.gap, a.width - 2 * inset, Math.round((inRow ? 15 : 10.5) * Theme.unit))
    readonly property int lockHeight: Math.min(a.height - equation.bottom - Theme.unit, (a.width - Theme.gap) / 0.75)
    readonly property int lockRoom: Theme.portrait ? 0.75 * lockHeight + 2 * Theme.margin : a.width
    readonly property rect balance: Qt.rect(lockRoom, equation.bottom + Theme.unit, width - lockRoom - Theme.margin, lockHeight - Theme.unit)

    a: mirrored(Qt.rect(0, 0, Theme.portrait ? width : across, down))
    b: mirrored(Theme.portrait ? Qt.rect(0, down + wall, width, down) : Qt.rect(across + wall, 0, inRow ? across : width - across - wall, down))
    field: inRow ? Qt.rect(c.x + Theme.unit, Theme.chrome, c.width - 2 * Theme.unit, height - Theme.chrome - Theme.unit) : mirrored(Qt.rect(toolRoom + Theme.unit, c.y, width - toolRoom - 2 * Theme.unit, c.height))
    lock: Qt.rect(Math.round(a.x + (lockRoom - 0.75 * lockHeight) / 2), Math.round((equation.bottom + a.height - lockHeight) / 2), Math.round(0.75 * lockHeight), lockHeight)
    uprights: inRow ? [b.x - wall, b.right] : Theme.portrait ? [] : [Theme.flipped ? b.right : a.right]
    levels: inRow ? [] : Theme.portrait ? [a.bottom, b.bottom] : [a.bottom]
}
