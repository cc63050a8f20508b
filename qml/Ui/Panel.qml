import QtQuick
import Numberyard.Art

// A card: outlined, with a soft shadow under it.
Plate {
    color: Theme.card
    radius: Theme.corner
    edgeColor: Theme.ink
    edgeWidth: Theme.outline

    Plate {
        z: -1
        y: Theme.lip
        width: parent.width
        height: parent.height
        radius: parent.radius
        color: Qt.alpha(Theme.ink, 0.22)
    }
}
