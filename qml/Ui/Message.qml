import QtQuick
import Numberyard.Art

// What a dialog has to say, beside a sign of what kind of news it is.
Plate {
    id: root

    property alias text: words.text
    property alias textName: words.objectName
    property alias glyph: sign.glyph
    property alias tone: sign.color

    radius: Theme.corner
    color: Qt.tint(Theme.card, Qt.alpha(tone, 0.22))

    Badge {
        id: sign

        x: Theme.sideways(2 * Theme.gap, width, root.width)
        y: Math.round((root.height - height) / 2)
        size: 13
    }

    Label {
        id: words

        x: Theme.sideways(sign.width + 4 * Theme.gap, width, root.width)
        y: Theme.gap
        width: root.width - sign.width - 6 * Theme.gap
        height: root.height - 2 * y
        size: 3.8
        fitted: true
        wrapMode: Text.Wrap
        horizontalAlignment: Theme.leading
    }
}
