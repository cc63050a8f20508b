import QtQuick
import Numberyard.Art
import Numberyard.Loading

// A symbol and its words, side by side and centred. Long words wrap, then shrink.
Item {
    id: root

    property string text
    property string icon
    property string picture
    property real textSize: Theme.body

    readonly property bool hasSymbol: icon !== "" || picture !== ""
    readonly property real wanted: Math.ceil(Math.max(metrics.advanceWidth, metrics.boundingRect.width + Math.abs(metrics.boundingRect.x)) + 0.06 * metrics.font.pixelSize) + 1
    readonly property real room: width - (hasSymbol ? symbol.width + Theme.unit : 0)

    Row {
        anchors.centerIn: parent
        spacing: Math.round(Theme.unit)
        layoutDirection: Theme.direction

        Art {
            id: symbol

            visible: root.hasSymbol
            anchors.verticalCenter: parent.verticalCenter
            name: root.icon === "" ? root.picture : "common/icons/" + root.icon
            mirrored: Theme.turnsRound(root.icon)
            wash: root.icon === "" ? "transparent" : Theme.ink
            width: Math.round(Math.min(root.height, root.icon === "" ? root.width : 1.5 * root.textSize * Theme.unit))
            height: width
        }

        Label {
            visible: root.text !== ""
            text: root.text
            size: root.textSize
            fitted: root.wanted > root.room
            // The metrics leave out the dotted circle that a lone vowel sign of Hindi is drawn on.
            width: root.text.length === 1 && root.text >= "\u0900" && root.text <= "\u097f" ? root.room : Math.min(root.wanted, root.room)
            height: root.height
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }

    TextMetrics {
        id: metrics

        text: root.text
        font.bold: true
        font.family: Theme.font
        font.hintingPreference: Font.PreferNoHinting
        font.pixelSize: Theme.pixelSize(root.textSize)
        Digits.chosen: true
    }
}
