import QtQuick
import Numberyard.Ui

// A small key of the Workshop: a glyph or what is put inside it, over a word where there is room for one.
Key {
    id: root

    property alias glyph: symbol.glyph
    property string word: name
    readonly property bool roomy: !Theme.portrait && !Theme.lowReach
    property bool worded: roomy
    default property alias shown: field.data

    width: Math.round((Theme.portrait ? 11 : roomy && Theme.area.width > 168 * Theme.unit ? 12.4 : 10.2) * Theme.unit)
    height: Math.round((roomy ? 13.4 : Theme.portrait ? 11 : 8.6) * Theme.unit)
    radius: Math.round(0.8 * Theme.corner)

    content: [
        Item {
            id: field

            y: Theme.outline
            width: root.width
            height: caption.y - y

            Icon {
                id: symbol

                anchors.centerIn: parent
                size: Math.min(5, 0.8 * field.height / Theme.unit)
            }
        },
        Label {
            id: caption

            visible: root.worded
            x: Math.round(0.6 * Theme.unit)
            y: root.height - Theme.lip - 2 * Theme.outline - height
            width: root.width - 2 * x
            height: root.worded ? Math.round((root.roomy ? 4.6 : 3) * Theme.unit) : 0
            text: root.word
            size: 2.4
            fitted: true
            minimumPixelSize: Theme.leastPixelSize(1.4)
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    ]
}
