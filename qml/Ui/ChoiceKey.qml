import QtQuick
import Numberyard.GameKit

// One value of a setting. It is a Repeater's delegate, over the setting's choices.
Key {
    required property SettingsModel setUp
    required property string setting
    required property int index
    required property string modelData

    objectName: setting + "-" + modelData
    height: Math.round(9.5 * Theme.unit)
    checkable: true
    checked: String(setUp.chosen[setting]) === modelData
    onTapped: setUp.choose(setting, setUp.choices(setting)[index])
}
