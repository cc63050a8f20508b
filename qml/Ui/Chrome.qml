import QtQuick
import Numberyard.GameKit
import Numberyard.Input

// The small keys that are in the same corners on every screen. Mute works even over a dialog.
Item {
    id: root

    required property Preferences preferences
    // False while a dialog is open.
    property bool available: true
    property bool trailingAvailable: available
    property alias leading: leadingRow.data
    property alias trailing: trailingRow.data

    x: Theme.margin
    y: Theme.lowReach ? parent.height - Theme.chrome : Theme.margin
    width: parent.width - 2 * Theme.margin
    height: Theme.target
    LayoutMirroring.enabled: Theme.flipped
    LayoutMirroring.childrenInherit: true
    ActionGroup.name: qsTr("Menu")

    Row {
        id: leadingRow

        anchors.left: parent.left
        visible: root.available
        spacing: Math.round(Theme.unit)
    }

    Row {
        id: trailingRow

        anchors.right: mute.visible ? mute.left : parent.right
        anchors.rightMargin: mute.visible ? spacing : 0
        visible: root.trailingAvailable
        spacing: Math.round(Theme.unit)
    }

    Key {
        id: mute

        objectName: "mute"
        visible: !root.preferences.isFixed("muted")
        anchors.right: parent.right
        icon: root.preferences.muted ? "muted" : "sound"
        name: root.preferences.muted ? qsTr("Turn the sound on") : qsTr("Turn the sound off")
        onTapped: root.preferences.muted = !root.preferences.muted
    }
}
