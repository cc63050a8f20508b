import QtQuick
import Numberyard.GameKit

// A switch among a game's settings.
Toggle {
    required property SettingsModel setUp
    required property string setting

    objectName: setting + "-switch"
    on: setUp.chosen[setting]
    onTapped: setUp.choose(setting, !on)
}
