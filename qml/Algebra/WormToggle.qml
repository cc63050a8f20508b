import QtQuick
import Numberyard.Session
import Numberyard.Ui

Toggle {
    required property SettingsModel setUp

    objectName: "wormsOn"
    glyph: "worm"
    label: qsTr("Worms")
    on: setUp.chosen["worms"]
    onTapped: setUp.choose("worms", !on)
}
