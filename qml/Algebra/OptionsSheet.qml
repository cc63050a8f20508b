pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Ui

// The speed of the rain, the worms, and the length of a round.
Sheet {
    id: root

    required property SettingsModel setUp

    signal closed

    objectName: "optionsSheet"
    title: qsTr("Settings")
    controls: Column {
        spacing: Theme.margin

        KeyGrid {
            id: speeds

            width: parent.width
            columns: 3
            ActionGroup.name: qsTr("Speed of the rain")

            Repeater {
                model: root.setUp.choices("speed")

                ChoiceKey {
                    width: speeds.cell
                    setUp: root.setUp
                    setting: "speed"
                    icon: "rain"
                    text: [qsTr("Normal"), qsTr("Slow"), qsTr("Slowest")][index]
                }
            }
        }

        KeyGrid {
            id: rest

            width: parent.width
            columns: 2
            ActionGroup.name: root.title

            SettingToggle {
                setting: "worms"
                glyph: "worm"
                label: qsTr("Worms")
                width: rest.cell
                setUp: root.setUp
            }

            Stepper {
                width: rest.cell
                setUp: root.setUp
                setting: "problems"
                text: qsTr("Problems in a round: %1").arg(value)
            }
        }

        MainKey {
            objectName: "closeOptions"
            width: parent.width
            icon: "check"
            text: qsTr("Done")
            ActionGroup.name: text
            onTapped: root.closed()
        }
    }
}
