import QtQuick
import Numberyard.Art

// The look of a key: a face on a darker lip, into which it sinks.
Item {
    id: root

    property color color: Theme.card
    property real radius: Theme.corner
    property bool down: false
    default property alias content: face.data

    Plate {
        y: face.y
        width: root.width
        height: root.height - y
        radius: root.radius
        color: Qt.tint(Qt.darker(root.color, 1.08), Qt.alpha("#b0701c", 0.3))
        edgeColor: Theme.ink
        edgeWidth: Theme.outline
    }

    Plate {
        id: face

        // No animation on the way down: a touch must show in the very next frame.
        y: root.down ? Theme.lip : 0
        width: root.width
        height: root.height - Theme.lip - Theme.outline
        radius: root.radius
        color: root.down ? Qt.darker(root.color, 1.07) : root.color
        edgeColor: Theme.ink
        edgeWidth: Theme.outline
    }
}
