pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Ui

// A station's sign: its emblem, which needs no reading, over its name.
Panel {
    id: root

    property string emblem
    // An Art name, in the emblem's place.
    property string picture
    property alias text: words.text

    Formula {
        id: sum

        visible: root.emblem !== ""
        x: Theme.gap
        y: Math.round(0.8 * Theme.unit)
        width: root.width - 2 * x
        height: words.y - y
        largest: 7 * Theme.unit
        notation: root.emblem
    }

    Art {
        name: root.picture
        anchors.centerIn: sum
        width: Math.round(height * (root.picture.startsWith("railway/") ? 1 : 1.6))
        height: sum.height
    }

    Label {
        id: words

        x: Theme.unit
        y: root.height - height - Math.round(0.6 * Theme.unit)
        width: root.width - 2 * x
        height: Math.round((root.picture === "" ? 0.38 : 0.25) * root.height)
        size: Theme.small
        fitted: true
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
}
