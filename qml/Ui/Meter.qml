import QtQuick
import Numberyard.Art

// A bar that is filled to a share, from the side that reading starts on.
Plate {
    id: root

    property real share: 0

    height: Math.round(2 * Theme.unit)
    radius: height / 2
    color: Theme.card
    edgeColor: Theme.ink
    edgeWidth: Theme.outline

    Plate {
        visible: root.share > 0
        x: Theme.sideways(0, width, root.width)
        width: Math.round(root.height + root.share * (root.width - root.height))
        height: root.height
        radius: root.radius
        color: root.share >= 0.75 ? Theme.leaf : Theme.sun
        edgeColor: Theme.ink
        edgeWidth: Theme.outline
    }
}
