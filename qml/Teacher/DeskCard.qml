import QtQuick

// A white ground for one table, chart or figure.
Rectangle {
    radius: Desk.corner
    color: Desk.card
    border.color: Desk.edge
    border.width: Desk.line
}
