import QtQuick

// A key in its place on the on-screen keyboard.
Key {
    // The keyboard's distance from one column to the next.
    required property real across
    required property int row
    required property int column
    property int span: 1

    readonly property int spacing: 0.7 * Theme.unit
    readonly property int down: 10.8 * Theme.unit

    x: Math.round(column * across)
    y: row * down
    width: Math.round((column + span) * across) - x - spacing
    height: down - spacing
    radius: Math.round(0.7 * Theme.corner)
    textSize: 4
}
