pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Ui

// The reveal, the turn clock, the coach and the music.
Sheet {
    id: root

    required property SettingsModel setUp

    signal closed

    objectName: "optionsSheet"
    title: qsTr("Settings")
    controls: Column {
        spacing: Theme.gap

        KeyGrid {
            id: switches

            width: parent.width
            columns: 2
            ActionGroup.name: root.title

            SettingToggle {
                width: switches.cell
                setUp: root.setUp
                setting: "coach"
                glyph: "percent"
                label: qsTr("Odds coach")
            }

            SettingToggle {
                width: switches.cell
                setUp: root.setUp
                setting: "asks"
                glyph: "chat"
                label: qsTr("The coach asks first")
            }

            Stepper {
                width: switches.cell
                setUp: root.setUp
                setting: "revealSeconds"
                text: qsTr("Weapons show for %1 s").arg(value)
            }

            SettingToggle {
                width: switches.cell
                setUp: root.setUp
                setting: "revealWaits"
                glyph: "eye"
                label: qsTr("Or until Ready")
            }
        }

        KeyGrid {
            id: clocks

            width: parent.width
            columns: 4
            ActionGroup.name: qsTr("Turn clock")

            Repeater {
                model: root.setUp.choices("turnClock")

                ChoiceKey {
                    width: clocks.cell
                    setUp: root.setUp
                    setting: "turnClock"
                    text: index === 0 ? qsTr("No turn clock") : qsTr("%1 s a turn").arg(modelData)
                    textSize: 3
                }
            }
        }

        KeyGrid {
            width: parent.width
            columns: 2
            ActionGroup.name: done.text

            SettingToggle {
                width: switches.cell
                setUp: root.setUp
                setting: "music"
                glyph: "music"
                label: qsTr("Music")
            }

            MainKey {
                id: done

                objectName: "closeOptions"
                width: switches.cell
                height: Math.round(10 * Theme.unit)
                icon: "check"
                text: qsTr("Done")
                onTapped: root.closed()
            }
        }
    }
}
