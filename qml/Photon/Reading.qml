import QtQuick
import Numberyard.Ui

// One line of a card: a symbol, a name and a figure.
Item {
    id: root

    required property string glyph
    required property string name
    required property string text

    function placed(start: real, span: real): real {
        return Theme.mirrored ? width - start - span : start;
    }

    height: Math.round(5.6 * Theme.unit)
    Accessible.role: Accessible.StaticText
    Accessible.name: name + " " + text

    Icon {
        id: symbol

        x: root.placed(0, width)
        anchors.verticalCenter: parent.verticalCenter
        glyph: root.glyph
        size: 3.8
    }

    TextMetrics {
        id: metrics

        font: words.font
        text: root.name
        Digits.chosen: true
    }

    Label {
        id: words

        readonly property real start: symbol.width + Math.round(0.8 * Theme.unit)
        // In a row of readings, each figure keeps close to its own name.
        readonly property real room: root.width - start - figure.width - Theme.unit

        x: root.placed(start, width)
        width: Theme.portrait ? Math.min(room, Math.ceil(metrics.advanceWidth) + 2) : room
        height: root.height
        text: root.name
        size: 3
        color: Theme.softInk
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.leastPixelSize(1.5)
        Accessible.ignored: true
    }

    Label {
        id: figure

        x: root.placed(words.start + words.width + Theme.unit, width)
        height: root.height
        text: root.text
        size: 3.8 / Theme.textScale
        Accessible.ignored: true
    }
}
