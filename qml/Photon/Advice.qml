import QtQuick
import Numberyard.Ui

// Lux and what she says. In a wide strip the words are beside her, and otherwise above.
Item {
    id: root

    property alias text: words.text
    property alias pose: lux.pose

    readonly property bool upright: width < 2.5 * height

    onTextChanged: lux.stir()

    Lux {
        id: lux

        // She points at the board, on whichever side of her it is.
        transform: Scale {
            origin.x: lux.width / 2
            xScale: root.upright && Theme.lowReach !== Theme.flipped ? -1 : 1
        }
        x: root.upright ? Math.round((root.width - width) / 2) : 0
        y: root.height - height
        height: Math.round(root.upright ? Math.min(0.9 * root.width, 0.5 * root.height, 30 * Theme.unit) : 1.1 * root.height)
    }

    Bubble {
        speakerBelow: root.upright
        x: root.upright ? 0 : lux.width + Theme.margin
        y: root.upright ? lux.y - height - Theme.margin : 0
        width: root.width - x
        // About as tall as its words need.
        height: Math.round(root.upright ? Math.min(lux.y - Theme.margin, (8 + 10 * words.text.length * Theme.unit / width) * Theme.unit) : root.height)

        Label {
            id: words

            objectName: "advice"
            anchors.fill: parent
            anchors.margins: Theme.gap
            fitted: true
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
