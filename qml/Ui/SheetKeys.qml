import QtQuick
import Numberyard.Input

// The last row of a dialog: a way out, and its main key.
Row {
    id: root

    property alias text: main.text

    signal closed
    signal accepted

    spacing: Theme.gap
    layoutDirection: Theme.direction
    ActionGroup.name: text

    Key {
        id: close

        objectName: "closeSheet"
        width: Math.round(16 * Theme.unit)
        height: main.height
        icon: "back"
        name: qsTr("Back")
        onTapped: root.closed()
    }

    MainKey {
        id: main

        objectName: "accept"
        width: root.width - close.width - root.spacing
        height: Math.round(10 * Theme.unit)
        textSize: 4
        onTapped: root.accepted()
    }
}
