pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// The device's language and switches.
Sheet {
    id: root

    required property ShellModel shell

    signal aboutWanted

    objectName: "settingsSheet"
    title: qsTr("Settings")
    controls: Column {
        spacing: Theme.gap

        KeyGrid {
            id: languages

            width: parent.width
            columns: root.shell.languages.length
            ActionGroup.name: qsTr("Language")

            Repeater {
                model: root.shell.languages

                Key {
                    required property string modelData

                    objectName: "language-" + modelData
                    width: languages.cell
                    height: Math.round(9 * Theme.unit)
                    icon: "language"
                    text: root.shell.languageName(modelData)
                    checkable: true
                    checked: root.shell.preferences.language === modelData
                    onTapped: root.shell.preferences.language = modelData
                }
            }
        }

        ComfortToggles {
            id: toggles

            width: parent.width
            preferences: root.shell.preferences

            Key {
                objectName: "about"
                width: toggles.cell
                height: Math.round(9 * Theme.unit)
                icon: "info"
                text: qsTr("About")
                textSize: 3
                onTapped: root.aboutWanted()
            }
        }

        MainKey {
            objectName: "closeSettings"
            width: parent.width
            height: Math.round(10 * Theme.unit)
            icon: "check"
            text: qsTr("Done")
            ActionGroup.name: text
            onTapped: root.open = false
        }
    }
}
