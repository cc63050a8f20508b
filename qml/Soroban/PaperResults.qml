pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// A paper's marks, with the certificate if it was passed.
ResultsSheet {
    id: root

    required property SorobanModel soroban

    readonly property sorobanSummary summary: soroban.summary
    readonly property bool passed: summary.score >= summary.pass

    signal homeWanted

    title: passed ? qsTr("You passed!") : qsTr("Not yet. Keep practising!")
    celebrating: passed
    delay: Theme.quick
    info: Column {
        spacing: Theme.gap

        Certificate {
            visible: root.passed
            width: parent.width
            ladder: root.soroban.ladder
        }

        Item {
            id: climb

            visible: !root.passed
            width: parent.width
            height: Math.round(30 * Theme.unit)

            Tutor {
                id: tutor

                height: climb.height
            }

            Label {
                x: meter.x
                width: meter.width
                height: meter.y
                text: qsTr("%n more mark(s) for this belt", "", Math.max(0, root.summary.pass - root.summary.score))
                size: 3.8
                fitted: true
                horizontalAlignment: Text.AlignHCenter
            }

            Meter {
                id: meter

                x: tutor.width + Theme.gap
                y: Math.round(18 * Theme.unit)
                width: belt.x - x - Theme.gap
                height: Math.round(4 * Theme.unit)
                share: Math.min(1, root.summary.score / Math.max(1, root.summary.pass))
            }

            Art {
                id: belt

                x: climb.width - width
                anchors.verticalCenter: parent.verticalCenter
                width: Math.round(22 * Theme.unit)
                height: Math.round(width / 1.25)
                name: root.soroban.ladder.belt.picture
            }
        }

        KeyGrid {
            id: figures

            width: parent.width
            columns: root.summary.parts.length + 1

            Figure {
                objectName: "score"
                width: figures.cell
                glyph: "star"
                name: qsTr("Marks")
                value: root.summary.score
            }

            Repeater {
                model: root.summary.parts

                Figure {
                    required property int index
                    required property string modelData

                    width: figures.cell
                    glyph: ""
                    name: [qsTr("Columns"), qsTr("Products"), qsTr("Quotients")][index]
                    value: modelData
                }
            }
        }
    }
    controls: ResultsKeys {
        game: root.soroban
        sideStays: true
        menu.icon: "grid"
        menu.name: qsTr("Back to the menu")
        side.icon: "bulb"
        side.text: root.summary.hasMisses ? qsTr("Mend mistakes") : ""
        main.icon: root.passed ? "next" : "again"
        main.text: root.passed ? qsTr("Your belts") : qsTr("Again")
        onHomeWanted: root.homeWanted()
        onMenuWanted: root.soroban.showSetUp()
        onSideWanted: root.soroban.workMisses()
        onMainWanted: root.passed ? root.soroban.showSetUp() : root.soroban.playAgain()
    }
}
