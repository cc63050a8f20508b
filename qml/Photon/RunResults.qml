pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// The end of an Endless run.
ResultsSheet {
    id: root

    required property PhotonModel photon

    readonly property photonSummary summary: photon.forging ? photon.forge.summary : photon.summary

    signal homeWanted

    objectName: "endless-game-over"
    title: summary.newBest ? qsTr("New high score!") : summary.runScore > 0 ? qsTr("Good run!") : qsTr("Good try!")
    celebrating: summary.newBest
    delay: Theme.quick
    info: Column {
        spacing: Theme.gap

        Item {
            id: podium

            width: parent.width
            height: Math.round(32 * Theme.unit)

            Lux {
                x: Math.round(0.32 * podium.width - width / 2)
                height: podium.height
                pose: root.summary.runScore > 0 ? "cheer" : "calm"
            }

            Medal {
                x: Math.round(0.68 * podium.width - width / 2)
                width: height
                height: podium.height
                medal: root.summary.newBest ? "gold" : "none"
            }
        }

        KeyGrid {
            id: figures

            width: parent.width
            columns: 3

            Figure {
                objectName: "endless-final-score"
                width: figures.cell
                glyph: "star"
                name: qsTr("Score")
                value: root.summary.runScore
            }

            Figure {
                objectName: "endless-waves-reached"
                width: figures.cell
                glyph: "infinity"
                name: qsTr("Wave reached")
                value: root.summary.number
            }

            Figure {
                objectName: "endless-high-score"
                width: figures.cell
                glyph: "trophy"
                name: qsTr("High score")
                value: (root.photon.forging ? root.photon.forge.records : root.photon.records).highScore
            }
        }
    }
    controls: ResultsKeys {
        game: root.photon
        menu.objectName: "endless-back-to-menu"
        menu.icon: "grid"
        menu.name: qsTr("Back to the menu")
        main.objectName: "endless-play-again"
        main.icon: "again"
        main.text: qsTr("Play again")
        onHomeWanted: root.homeWanted()
        onMenuWanted: root.photon.showSetUp()
        onMainWanted: root.photon.playAgain()
    }
}
