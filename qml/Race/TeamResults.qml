pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// The end of a race at the board: everyone in lane order, and only figures that they share.
ResultsSheet {
    id: root

    required property RaceModel race

    readonly property raceSummary summary: race.summary
    readonly property bool byTrain: race.players === RaceModel.ClassTrain

    signal homeWanted

    title: summary.newBest ? qsTr("A new class record!") : byTrain ? qsTr("What a journey!") : qsTr("Everyone is home!")
    celebrating: true
    info: Column {
        id: body

        spacing: Theme.margin

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Theme.gap

            Repeater {
                model: root.race.team.count

                Panel {
                    id: card

                    required property int index
                    readonly property racePlayer player: root.race.team.lane(index).player

                    width: Math.round(21 * Theme.unit)
                    height: Math.round(25 * Theme.unit)
                    color: Choices.laneTones[index]
                    Accessible.role: Accessible.StaticText
                    Accessible.name: player.name

                    Portrait {
                        anchors.fill: parent
                        art: card.player.picture
                        name: card.player.name
                    }

                    Art {
                        name: "common/medals/star"
                        x: card.width - Math.round(0.8 * width)
                        y: -Math.round(0.25 * height)
                        width: Math.round(7 * Theme.unit)
                        height: width
                    }
                }
            }
        }

        KeyGrid {
            id: figures

            width: body.width
            columns: root.byTrain ? 3 : 1

            Figure {
                objectName: "amount"
                width: figures.cell
                glyph: "check"
                name: qsTr("Right answers")
                value: root.summary.right
            }

            Figure {
                objectName: "classRecord"
                visible: root.byTrain
                width: figures.cell
                glyph: "trophy"
                name: qsTr("Class record")
                value: root.summary.best
            }

            Figure {
                visible: root.byTrain
                width: figures.cell
                glyph: "route"
                name: qsTr("Distance")
                value: root.summary.distance
            }
        }
    }
    controls: ResultsKeys {
        game: root.race
        menu.icon: "settings"
        menu.name: qsTr("Choose another race")
        main.icon: "again"
        main.text: qsTr("Race again")
        onHomeWanted: root.homeWanted()
        onMenuWanted: root.race.showSetUp()
        onMainWanted: root.race.start()
    }
}
