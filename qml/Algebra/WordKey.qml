import QtQuick
import Numberyard.Ui

// A dark key with a symbol and a few words.
DarkKey {
    id: root

    property alias glyph: symbol.glyph

    height: Math.max(44, Math.floor((Theme.lowReach ? 8 : 9.5) * Theme.unit))

    Icon {
        id: symbol

        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        size: 4.2
        color: root.checked ? Phosphor.gold : Phosphor.pale
    }

    Label {
        x: symbol.glyph === "" ? Theme.unit : symbol.x + symbol.width + Math.round(0.5 * Theme.unit)
        y: Math.round(0.6 * Theme.unit)
        width: root.width - x - Theme.gap
        height: parent.height - 2 * y
        text: root.name
        color: symbol.color
        fitted: true
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
}
