import QtQuick
import Numberyard.Ui

// Hides the clock. The time bonus is still given.
SettingToggle {
    setting: "clock"
    glyph: "clock"
    label: qsTr("Show the clock")
}
