import QtQuick
import Numberyard.Art
import Numberyard.GameKit
import Numberyard.Input

// A number of the set-up, between a key that lowers it and one that raises it.
Plate {
    id: root

    required property SettingsModel setUp
    required property string setting
    required property string text

    readonly property int value: setUp.chosen[setting]

    height: Math.round(9.5 * Theme.unit)
    radius: Theme.corner
    color: Qt.alpha(Theme.sand, 0.55)
    ActionGroup.name: text

    Key {
        id: less

        objectName: root.setting + "-less"
        width: Math.round(10 * Theme.unit)
        height: root.height
        icon: "minus"
        name: qsTr("Less")
        onTapped: root.setUp.choose(root.setting, root.value - 1)
    }

    Label {
        objectName: root.setting
        x: less.width + Theme.unit
        width: root.width - 2 * x
        height: root.height
        text: root.text
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }

    Key {
        objectName: root.setting + "-more"
        x: root.width - width
        width: less.width
        height: root.height
        icon: "plus"
        name: qsTr("More")
        onTapped: root.setUp.choose(root.setting, root.value + 1)
    }
}
