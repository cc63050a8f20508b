pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// The device's language and switches.
Sheet {
    id: root

    required property ShellModel shell

    readonly property bool choosesPin: shell.pin.changeable && shell.teacherOffered

    signal aboutWanted

    objectName: "settingsSheet"
    title: qsTr("Settings")
    controls: Column {
        spacing: Theme.gap

        KeyGrid {
            id: languages

            // Only one row is within low reach, so there the rows take turns.
            readonly property bool paged: Theme.lowReach && !Theme.portrait
            readonly property int inARow: 6
            property int page: Math.floor(root.shell.languages.indexOf(root.shell.preferences.language) / inARow)

            visible: !root.shell.preferences.isFixed("language")
            width: parent.width
            columns: paged ? inARow + 1 : inARow
            ActionGroup.name: qsTr("Language")

            Repeater {
                model: root.shell.languages

                Key {
                    required property int index
                    required property string modelData

                    objectName: "language-" + modelData
                    visible: !languages.paged || Math.floor(index / languages.inARow) === languages.page
                    width: languages.cell
                    height: Math.round(9 * Theme.unit)
                    textSize: Theme.small
                    text: root.shell.languageName(modelData)
                    checkable: true
                    checked: root.shell.preferences.language === modelData
                    onTapped: root.shell.preferences.language = modelData
                }
            }

            Key {
                objectName: "moreLanguages"
                visible: languages.paged
                width: languages.cell
                height: Math.round(9 * Theme.unit)
                icon: "next"
                name: qsTr("Language")
                onTapped: languages.page = (languages.page + 1) % Math.ceil(root.shell.languages.length / languages.inARow)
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

        KeyGrid {
            id: actions

            width: parent.width
            columns: root.choosesPin || keep.visible ? 2 : 1
            ActionGroup.name: root.title

            Key {
                id: keep

                objectName: "keepSettings"
                visible: root.shell.preferences.unkept
                width: actions.cell
                height: done.height
                icon: "lock"
                text: qsTr("Keep for everyone")
                textSize: 3
                onTapped: keeping.ask()

                PinGate {
                    id: keeping

                    purpose: qsTr("Without the PIN, these settings last until the next pupil.")
                    onGranted: root.shell.preferences.keepPassing()
                }
            }

            Key {
                objectName: "choosePin"
                visible: root.choosesPin && !keep.visible
                width: actions.cell
                height: done.height
                icon: "lock"
                text: qsTr("Teacher's PIN")
                textSize: 3
                onTapped: root.shell.pin.choose()
            }

            MainKey {
                id: done

                objectName: "closeSettings"
                width: actions.cell
                height: Math.round(10 * Theme.unit)
                icon: "check"
                text: qsTr("Done")
                onTapped: root.open = false
            }
        }
    }
}
