pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Squad.Model
import Numberyard.Ui

// The end of a bout. A beaten rival owns up to its habit.
ResultsSheet {
    id: root

    required property SquadModel squad

    readonly property SquadLadder ladder: squad.ladder
    readonly property listCard rival: ladder.rivals[ladder.endedRung]
    readonly property bool won: ladder.stars > 0
    readonly property bool leadsOn: won && ladder.endedRung + 1 < ladder.rivals.length
    readonly property string lastWords: won ? ladder.habit : qsTr("Try again! See what I pick most, and what I hardly ever pick. Which weapon does best against those?")

    signal homeWanted
    signal peekWanted

    title: !won ? qsTr("%1 wins!").arg(rival.text) : leadsOn ? qsTr("You win!") : qsTr("You are the champion!")
    celebrating: won
    info: Column {
        spacing: Theme.gap

        StarCeremony {
            visible: root.won
            width: parent.width
            height: Math.round(22 * Theme.unit)
            stars: root.ladder.stars
            onStarLanded: star => root.squad.playStar(star)
        }

        Caption {
            visible: root.won
            width: parent.width
            height: Math.round(5 * Theme.unit)
            text: root.ladder.stars < 3 ? qsTr("Keep 4 fighters for three stars.") : qsTr("A chart comes close to a habit, but is seldom exact.")
        }

        Row {
            id: speaker

            width: parent.width
            spacing: Theme.margin

            Art {
                id: face

                width: Math.round(30 * Theme.unit)
                height: width
                name: root.rival.picture + (root.won ? "-beaten" : "")
            }

            Bubble {
                anchors.verticalCenter: parent.verticalCenter
                width: speaker.width - face.width - Theme.margin
                height: Math.round(22 * Theme.unit)
                speakerBelow: false

                Label {
                    objectName: "habit"
                    anchors.fill: parent
                    anchors.margins: Theme.gap
                    text: root.lastWords
                    size: 3.9
                    fitted: true
                    horizontalAlignment: Text.AlignHCenter

                    Spoken {
                        rank: Spoken.Advice
                    }
                }
            }
        }
    }
    controls: ResultsKeys {
        game: root.squad
        mainStays: !root.won
        menu.icon: "grid"
        menu.name: qsTr("Back to the menu")
        peek.visible: true
        peek.name: qsTr("Look at the chart")
        side.icon: "again"
        side.text: root.leadsOn ? qsTr("Rematch") : ""
        main.icon: root.leadsOn ? "next" : "again"
        main.text: root.leadsOn ? qsTr("Next rival") : qsTr("Rematch")
        onHomeWanted: root.homeWanted()
        onMenuWanted: root.squad.showSetUp()
        onPeekWanted: root.peekWanted()
        onSideWanted: root.ladder.rematch()
        onMainWanted: root.leadsOn ? root.ladder.climb(root.ladder.endedRung + 1) : root.ladder.rematch()
    }
}
