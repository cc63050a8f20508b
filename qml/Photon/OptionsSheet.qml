pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Photon.Model
import Numberyard.Ui

// The teacher's choices: the clock, opening every level, and clearing the high score.
Sheet {
    id: root

    required property SettingsModel setUp
    required property RecordsModel records
    // Clearing takes a second tap, on another key.
    property bool confirming: false

    signal closed

    objectName: "optionsSheet"
    title: qsTr("Settings")
    onOpenChanged: confirming = false
    info: Caption {
        objectName: "highScoreDetails"
        height: Math.round(8 * Theme.unit)
        icon: "trophy"
        text: root.records.highScore > 0 ? qsTr("High score: %1, at wave %2, on %3").arg(root.records.highScore).arg(root.records.highWave).arg(root.records.highDate) : qsTr("No high score yet")
    }
    controls: Column {
        spacing: Theme.gap

        KeyGrid {
            id: grid

            width: parent.width
            columns: 2
            ActionGroup.name: root.title

            ClockToggle {
                width: grid.cell
                setUp: root.setUp
            }

            Toggle {
                objectName: "allOpen"
                width: grid.cell
                glyph: "unlock"
                label: qsTr("Open all levels")
                on: root.setUp.chosen["allOpen"]
                onTapped: opening.ask()

                PinGate {
                    id: opening

                    onGranted: root.setUp.choose("allOpen", !root.setUp.chosen["allOpen"])
                }
            }

            Key {
                objectName: "clearHighScore"
                visible: root.records.highScore > 0
                width: grid.cell
                height: Math.round(9.5 * Theme.unit)
                icon: root.confirming ? "back" : "bin"
                text: root.confirming ? qsTr("Keep it") : qsTr("Clear the high score")
                onTapped: root.confirming = !root.confirming
            }

            Key {
                objectName: "confirmClear"
                visible: root.confirming && root.records.highScore > 0
                width: grid.cell
                height: Math.round(9.5 * Theme.unit)
                color: Qt.lighter(Theme.coral, 1.3)
                icon: "bin"
                text: qsTr("Yes, clear it")
                onTapped: clearing.ask()

                PinGate {
                    id: clearing

                    onGranted: root.records.clearHighScore()
                }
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
