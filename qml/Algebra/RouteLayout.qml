import QtQuick
import Numberyard.Ui

// Choose the move gives its balance the most room. The rain is beside it, or below in portrait and for low reach.
Floor {
    required property bool story
    required property bool pair

    // Low reach on a wide screen leaves only a strip above the keys.
    readonly property bool squat: Theme.lowReach && !Theme.portrait
    // Two benches need the whole width of an upright screen, so the lock and the advice go above them.
    readonly property bool banded: pair && Theme.portrait
    readonly property int breadth: inRow ? width - Math.round(Math.max(38 * Theme.unit, 0.27 * width)) - wall : width
    readonly property int depth: inRow ? height : squat ? Math.ceil(height / 2) - wall : floor - Math.round(0.28 * height) - wall
    readonly property int keyHeight: Math.max(44, 12 * Theme.unit)
    readonly property int corner: Theme.lowReach ? Theme.gap : 2 * Theme.target + 4 * Theme.unit

    readonly property rect keys: mirrored(squat ? Qt.rect(Theme.margin, depth + wall + Theme.unit, Math.round(0.4 * width), floor - depth - wall - 2 * Theme.unit) : Qt.rect(Theme.gap, depth - keyHeight - Theme.gap, breadth - 2 * Theme.gap, keyHeight))
    readonly property rect prompt: Qt.rect(b.x + (inRow && Theme.flipped ? Theme.gap : corner), Theme.gap, breadth - corner - (inRow ? Theme.gap : corner), Math.round((story && !squat ? 15 : 9) * Theme.unit))
    readonly property int top: prompt.bottom + Theme.gap
    readonly property int bottom: (squat ? depth : keys.y) - Theme.gap
    readonly property int side: Math.max(28 * Theme.unit, 0.26 * breadth)
    readonly property int lockHeight: squat ? 0.7 * (bottom - top) : banded ? 17 * Theme.unit : Math.min(side / 0.75, 0.46 * (bottom - top))
    readonly property int lockRoom: squat ? 0.75 * lockHeight : 0
    readonly property rect score: mirrored(Qt.rect(Theme.gap, top + lockHeight, squat ? lockRoom : side, Math.round((squat ? 9 : 4.5) * Theme.unit)))
    readonly property int adviceTop: squat ? top : score.bottom + Math.round(0.5 * Theme.unit)
    readonly property rect advice: mirrored(banded ? Qt.rect(2 * Theme.gap + side, top, breadth - 3 * Theme.gap - side, score.bottom - top) : Qt.rect(Theme.gap + lockRoom, adviceTop, side, bottom - adviceTop))
    readonly property rect benches: mirrored(banded ? Qt.rect(Theme.gap, adviceTop, breadth - 2 * Theme.gap, bottom - adviceTop) : Qt.rect(2 * Theme.gap + lockRoom + side, top, breadth - 3 * Theme.gap - lockRoom - side, bottom - top))

    a: b
    b: mirrored(Qt.rect(0, 0, breadth, depth))
    field: mirrored(inRow ? Qt.rect(breadth + wall + Theme.unit, Theme.chrome, width - breadth - wall - 2 * Theme.unit, height - Theme.chrome - Theme.unit) : Qt.rect((squat ? Theme.margin + keys.width : 0) + Theme.unit, depth + wall, width - (squat ? Theme.margin + keys.width : 0) - 2 * Theme.unit, floor - depth - wall))
    lock: Qt.rect(Math.round(score.x + (score.width - 0.75 * lockHeight) / 2), top, Math.round(0.75 * lockHeight), lockHeight)
    uprights: inRow ? [Theme.flipped ? b.x - wall : breadth] : []
    levels: inRow ? [] : [depth]
}
