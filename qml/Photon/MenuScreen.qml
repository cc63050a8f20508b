import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// The four modes, by pictures, and the next level one tap away.
Item {
    id: root

    required property PhotonModel photon

    readonly property RecordsModel records: photon.records
    readonly property bool compact: Theme.portrait || Theme.lowReach

    signal pageWanted(int page)

    Lab {
        anchors.fill: parent
        // For good, once the last level has been won.
        lit: root.records.next.stars > 0
    }

    Lux {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round((controls.y - height) / 2 + 2.5 * Theme.unit)
        height: Math.round(Math.min(50 * Theme.unit, controls.y - 7 * Theme.unit))
        pose: "cheer"
    }

    Column {
        id: controls

        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - height - (Theme.lowReach && Theme.portrait ? Theme.chrome + Theme.gap : Theme.margin)
        width: Math.min(root.width - 2 * Theme.margin, Math.round((Theme.portrait ? 96 : 164) * Theme.unit))
        spacing: Theme.gap

        KeyGrid {
            id: modes

            width: parent.width
            columns: Theme.portrait || Theme.lowReach ? 2 : 4
            ActionGroup.name: qsTr("Ways to play")

            ModeKey {
                width: modes.cell
                mode: "campaign"
                compact: Theme.lowReach
                name: qsTr("Campaign")
                note: qsTr("%n level(s)", "", root.records.cards.length)
                onTapped: root.pageWanted(PhotonModel.LevelsPage)
            }

            ModeKey {
                width: modes.cell
                mode: "worlds"
                compact: Theme.lowReach
                name: qsTr("Worlds")
                note: qsTr("%n level(s)", "", root.photon.forge.worlds.levelCount)
                onTapped: root.pageWanted(PhotonModel.WorldsPage)
            }

            ModeKey {
                width: modes.cell
                mode: "endless"
                compact: Theme.lowReach
                name: qsTr("Endless")
                noteName: "endless-high-score-preview"
                note: root.records.highScore > 0 ? qsTr("High score: %1").arg(root.records.highScore) : qsTr("No high score yet")
                onTapped: root.photon.startRun()
            }

            ModeKey {
                width: modes.cell
                mode: "workshop"
                compact: Theme.lowReach
                name: qsTr("Workshop")
                note: qsTr("Make your own")
                onTapped: root.pageWanted(PhotonModel.WorkshopPage)
            }
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Theme.gap
            ActionGroup.name: go.text

            ToolKey {
                objectName: "enterCode"
                width: Math.round((kept.crowding ? 19 : 22) * Theme.unit)
                height: go.height
                glyph: "keypad"
                name: qsTr("Type a code")
                onTapped: root.photon.code.ask(false)
            }

            ToolKey {
                id: kept

                readonly property bool crowding: visible && root.compact

                objectName: "classPuzzles"
                visible: root.photon.classPuzzles.cards.length > 0
                width: Math.round((crowding ? 20 : 24) * Theme.unit)
                height: go.height
                glyph: "pupils"
                name: qsTr("Class puzzles")
                onTapped: root.pageWanted(PhotonModel.ClassPage)
            }

            MainKey {
                id: go

                objectName: "nextLevel"
                width: Math.round((kept.crowding ? 48 : 60.5) * Theme.unit)
                text: qsTr("%1. %2").arg(root.records.next.number).arg(root.records.next.title)
                onTapped: root.photon.playLevel(root.records.next.number)
            }
        }
    }
}
