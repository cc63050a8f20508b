pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Ui

// How many numbers to flash, how long they are, and how fast they come.
Sheet {
    id: root

    required property SettingsModel setUp
    // Between numbers.
    required property real seconds

    signal closed
    signal startWanted

    objectName: "flashSheet"
    title: qsTr("Flash")
    info: ModeNote {
        mode: "flash"
        text: qsTr("A new number comes every %1 s. Add them up in your head!").arg(root.seconds.toLocaleString(Qt.locale(), "f", 1))
    }
    controls: Column {
        spacing: Theme.gap

        KeyGrid {
            id: grid

            width: parent.width
            columns: 2
            spacing: 2 * Theme.margin
            rowSpacing: Theme.gap

            Stepper {
                width: grid.cell
                setUp: root.setUp
                setting: "flashCount"
                text: qsTr("%n number(s)", "", value)
            }

            Stepper {
                width: grid.cell
                setUp: root.setUp
                setting: "flashDigits"
                text: qsTr("%n digit(s)", "", value)
            }

            Stepper {
                width: grid.cell
                setUp: root.setUp
                setting: "flashSpeed"
                text: qsTr("Speed: %1").arg(value)
            }

            Toggle {
                objectName: "flashBeads"
                width: grid.cell
                height: Math.round(9.5 * Theme.unit)
                glyph: "eye"
                label: qsTr("As beads")
                on: root.setUp.chosen.flashBeads
                ActionGroup.name: label
                onTapped: root.setUp.choose("flashBeads", !on)
            }
        }

        SheetKeys {
            width: parent.width
            text: qsTr("Start")
            onClosed: root.closed()
            onAccepted: root.startWanted()
        }
    }
}
