import QtQuick
import Numberyard.GameKit

// One of the three ways to play.
WordKey {
    required property string modelData
    required property SettingsModel setUp
    required property string setting

    objectName: "mode-" + modelData
    glyph: modelData === "write" ? "pencil" : modelData === "choose" ? "balance" : "eye"
    name: modelData === "write" ? qsTr("Write it") : modelData === "choose" ? qsTr("Choose the move") : qsTr("Reveal")
    checkable: true
    checked: setUp.chosen[setting] === modelData
    onTapped: setUp.choose(setting, modelData)
}
