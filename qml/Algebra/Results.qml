pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// A problem has been solved.
ResultsSheet {
    id: root

    required property AlgebraModel algebra

    readonly property algebraSummary summary: algebra.summary

    signal homeWanted

    function remark(): string {
        if (summary.solved >= summary.roundLength)
            return qsTr("The round is done! You solved %n problem(s).", "", summary.solved);
        return qsTr("Problem %1 of %2.").arg(summary.solved).arg(summary.roundLength);
    }

    title: summary.answer
    celebrating: summary.stars === 3
    delay: 20
    info: Column {
        spacing: Theme.gap

        StarCeremony {
            width: parent.width
            height: Math.round(17 * Theme.unit)
            stars: root.summary.stars
            onStarLanded: star => root.algebra.playStar(star)
        }

        KeyGrid {
            id: figures

            width: parent.width
            columns: root.algebra.unhurried ? 2 : 3

            Figure {
                objectName: "time"
                visible: !root.algebra.unhurried
                width: figures.cell
                glyph: "clock"
                name: qsTr("Time")
                value: Format.duration(root.summary.seconds)
            }

            Figure {
                objectName: "moves"
                visible: root.summary.moves > 0
                width: figures.cell
                glyph: "route"
                name: qsTr("Moves")
                value: root.summary.moves
            }

            Figure {
                objectName: "accuracy"
                visible: root.summary.moves === 0
                width: figures.cell
                glyph: "target"
                name: qsTr("Accuracy")
                value: qsTr("%1%").arg(root.summary.accuracy)
            }

            Figure {
                objectName: "helps"
                width: figures.cell
                glyph: "bulb"
                name: qsTr("Helps used")
                value: root.summary.helps
            }
        }

        Label {
            objectName: "review"
            width: parent.width
            height: Math.round(8 * Theme.unit)
            text: root.summary.review
            fitted: true
            horizontalAlignment: Text.AlignHCenter

            Spoken {
                rank: Spoken.Advice
            }
        }

        Caption {
            objectName: "remark"
            width: parent.width
            height: Math.round(4.5 * Theme.unit)
            textSize: Theme.small
            text: root.remark()
        }
    }
    controls: Column {
        spacing: Theme.gap

        ResultsKeys {
            game: root.algebra
            mainStays: true
            width: parent.width
            menu.icon: "grid"
            menu.name: qsTr("Back to the menu")
            side.icon: "again"
            side.text: qsTr("Retry")
            main.icon: "next"
            main.text: qsTr("Next")
            onHomeWanted: root.homeWanted()
            onMenuWanted: root.algebra.showSetUp()
            onSideWanted: root.algebra.playAgain()
            onMainWanted: root.algebra.next()
        }

        Key {
            objectName: "nextLevel"
            visible: root.summary.promoted
            width: parent.width
            height: Math.round(10 * Theme.unit)
            color: Theme.sky
            icon: "unlock"
            text: root.algebra.work.inChapter ? qsTr("Next chapter") : qsTr("Next level")
            textSize: 4
            ActionGroup.name: text
            onTapped: root.algebra.nextLevel()
        }
    }
}
