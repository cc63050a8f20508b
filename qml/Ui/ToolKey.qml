import QtQuick
import Numberyard.Art

// A key beside a board: a symbol over a word.
Key {
    id: root

    property alias glyph: symbol.glyph
    // A full-colour Art name, in place of a glyph.
    property string art

    color: checked || pointedAt ? Theme.sun : primary ? Theme.leaf : Theme.card

    Icon {
        id: symbol

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round((parent.height - height - word.height) / 2 + 0.3 * Theme.unit)
        size: Math.min(7, root.height / Theme.unit - 6.8)
    }

    Art {
        anchors.fill: symbol
        name: root.art
    }

    Label {
        id: word

        x: Theme.unit
        y: symbol.y + symbol.height
        width: root.width - 2 * x
        height: Math.round(4.2 * Theme.unit)
        // Arabic has dots below the line.
        bottomPadding: Theme.mirrored ? Math.round(0.9 * Theme.unit) : 0
        text: root.name
        size: 3
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
}
