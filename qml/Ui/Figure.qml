import QtQuick
import Numberyard.Art

// One figure of a results card, over its name.
Plate {
    id: root

    required property string glyph
    required property string value
    required property string name

    height: Math.round(12.5 * Theme.unit)
    radius: Theme.corner
    color: Qt.alpha(Theme.sand, 0.55)
    Accessible.role: Accessible.StaticText
    Accessible.name: name + " " + value

    Caption {
        y: Math.round(0.5 * Theme.unit)
        width: root.width
        height: Math.round(7.5 * Theme.unit)
        icon: root.glyph
        text: root.value
        textSize: 3.8
    }

    Label {
        x: Theme.unit
        y: Math.round(7.3 * Theme.unit)
        width: root.width - 2 * x
        height: Math.round(4.4 * Theme.unit)
        text: root.name
        size: Theme.small
        color: Theme.softInk
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
}
