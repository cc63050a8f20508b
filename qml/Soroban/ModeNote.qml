import QtQuick
import Numberyard.Ui

// A mode's picture, and a sentence about it.
Item {
    id: root

    required property string mode
    property alias text: note.text

    height: Math.round(22 * Theme.unit)

    Art {
        id: picture

        name: "soroban/cards/" + root.mode
        width: root.height
        height: width
    }

    Label {
        id: note

        x: picture.width + 2 * Theme.margin
        width: root.width - x
        height: root.height
        size: 3.6
        fitted: true
    }
}
