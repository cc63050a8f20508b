import QtQuick

// A card: outlined, with a soft shadow under it.
Rectangle {
    color: Theme.card
    radius: Theme.corner
    border.color: Theme.ink
    border.width: Theme.outline

    Rectangle {
        z: -1
        y: Theme.lip
        width: parent.width
        height: parent.height
        radius: parent.radius
        color: Qt.alpha(Theme.ink, 0.22)
    }
}
