pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// The end of a match.
ResultsSheet {
    id: root

    required property SquadModel squad

    readonly property squadSummary summary: squad.summary
    readonly property bool graduates: summary.guided && summary.winner === "red"

    signal homeWanted

    title: summary.title
    celebrating: summary.winner === "red" || (summary.twoPlayers && summary.winner !== "")
    // The board is seen first, with everything on show.
    delay: 1900
    info: Column {
        spacing: Theme.gap

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Theme.margin

            Pose {
                side: "red"
                pose: root.summary.winner === "" ? "shrug" : root.summary.winner === side ? "trophy" : "slump"
                width: Math.round(24 * Theme.unit)
            }

            Art {
                name: "squad/referee/cheer"
                width: Math.round(0.8 * height)
                height: Math.round(24 * Theme.unit)
            }

            Pose {
                side: "blue"
                pose: root.summary.winner === "" ? "shrug" : root.summary.winner === side ? "trophy" : "slump"
                width: Math.round(24 * Theme.unit)
            }
        }

        Caption {
            objectName: "reason"
            width: parent.width
            height: Math.round(6 * Theme.unit)
            text: root.summary.reason
        }

        KeyGrid {
            id: figures

            width: parent.width
            columns: 5
            spacing: Math.round(Theme.unit)

            Figure {
                width: figures.cell
                glyph: "clock"
                name: qsTr("Time")
                value: Format.duration(root.summary.seconds)
            }

            Figure {
                objectName: "won"
                width: figures.cell
                glyph: "check"
                name: root.summary.twoPlayers ? qsTr("Red won") : qsTr("Duels won")
                value: root.summary.won
            }

            Figure {
                objectName: "lost"
                width: figures.cell
                glyph: root.summary.twoPlayers ? "check" : "cross"
                name: root.summary.twoPlayers ? qsTr("Blue won") : qsTr("Duels lost")
                value: root.summary.lost
            }

            Figure {
                objectName: "ties"
                width: figures.cell
                glyph: "swap"
                name: qsTr("Ties")
                value: root.summary.ties
            }

            Figure {
                objectName: "absorbs"
                width: figures.cell
                glyph: "target"
                name: qsTr("Absorbed")
                value: root.summary.absorbs
            }
        }
    }
    controls: Column {
        spacing: Theme.gap

        Key {
            objectName: "luck"
            visible: root.squad.luck.count > 0
            width: parent.width
            height: Math.round(9.5 * Theme.unit)
            color: Tokens.decoy
            icon: "dice"
            text: qsTr("Luck or judgement?")
            textSize: 4
            ActionGroup.name: text
            onTapped: root.squad.luck.open = true
        }

        ResultsKeys {
            width: parent.width
            game: root.squad
            sideStays: true
            menu.icon: "grid"
            menu.name: qsTr("Back to the menu")
            side.icon: "replay"
            side.text: qsTr("Replay")
            main.icon: root.graduates ? "play" : "again"
            main.text: root.graduates ? qsTr("A full match") : qsTr("Rematch")
            onHomeWanted: root.homeWanted()
            onMenuWanted: root.squad.showSetUp()
            onSideWanted: root.squad.replay.begin()
            onMainWanted: root.summary.guided && !root.graduates ? root.squad.startGuided() : root.squad.start()
        }
    }
}
