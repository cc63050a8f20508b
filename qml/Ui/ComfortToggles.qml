import QtQuick
import Numberyard.GameKit
import Numberyard.Input

// The switches that belong to the device, in the pause menu and at home. More can be added.
KeyGrid {
    id: root

    required property Preferences preferences

    columns: 2
    ActionGroup.name: qsTr("Switches")

    Toggle {
        objectName: "calm"
        visible: !root.preferences.isFixed(objectName)
        width: root.cell
        glyph: "calm"
        label: qsTr("Calm mode")
        on: root.preferences.calm
        onTapped: root.preferences.calm = !on
    }

    Toggle {
        objectName: "lowReach"
        visible: !root.preferences.isFixed(objectName)
        width: root.cell
        glyph: "low-reach"
        label: qsTr("Low reach")
        on: root.preferences.lowReach
        onTapped: {
            root.preferences.lowReach = !on;
            Feedback.screenChanged();
        }
    }

    Toggle {
        objectName: "touchFilter"
        visible: !root.preferences.isFixed(objectName)
        width: root.cell
        glyph: "palm"
        label: qsTr("Ignore palms")
        on: root.preferences.touchFilter
        onTapped: root.preferences.touchFilter = !on
    }
}
