import QtQuick
import Numberyard.Art

// A round mark on the corner of something, so that its state shows without colour.
Plate {
    id: root

    property alias glyph: icon.glyph
    // In theme units.
    property real size: 4.6

    width: 2 * Math.round(size * Theme.unit / 2)
    height: width
    radius: width / 2
    color: Theme.leaf
    edgeColor: Theme.ink
    edgeWidth: Theme.outline

    Icon {
        id: icon

        anchors.centerIn: parent
        glyph: "check"
        size: 0.6 * root.size
    }
}
