import QtQuick
import Numberyard.Algebra.Model

// Outlined and glowing letters.
Item {
    id: root

    required property string text
    required property color color
    // The height of the letters' em, if the width allows.
    required property real size
    // With only a black outline.
    property bool plain: false
    property alias glow: halo.opacity

    readonly property real em: Math.min(size, width / (0.6 * text.length + 0.6))

    height: Math.round(1.4 * size)
    Accessible.role: Accessible.StaticText
    Accessible.name: text

    // It chooses the font and the digits.
    Mono {
        id: face

        visible: false
        text: root.text
        fontSizeMode: Text.FixedSize
        font.pixelSize: Math.max(1, Math.round(root.em))
    }

    Lettering {
        id: halo

        anchors.fill: parent
        text: root.plain ? "" : face.text
        font: face.font
        color: root.color
        style: Lettering.Glow
    }

    Lettering {
        anchors.fill: parent
        text: face.text
        font: face.font
        color: root.color
        style: root.plain ? Lettering.Outlined : Lettering.Carved
    }
}
