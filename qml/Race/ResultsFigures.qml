pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// The body of the results card: Pip, the medal, the score, and the facts to practise.
Column {
    id: root

    required property raceSummary summary
    required property int style
    required property bool practice

    spacing: Theme.gap

    Item {
        id: podium

        width: root.width
        height: Math.round((Theme.portrait ? 36 : 33) * Theme.unit)

        Medal {
            anchors.horizontalCenter: parent.horizontalCenter
            width: height
            height: podium.height
            medal: root.summary.medal
        }

        Runner {
            x: Math.round(0.17 * podium.width - width / 2)
            y: podium.height - height
            height: Math.round(0.92 * podium.height)
            expression: "happy"
            // Then still, so that a card left on the board costs nothing.
            pose: cheering.running ? "cheer" : "stand"
            running: cheering.running || resting.running
        }

        ScoreColumn {
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            width: Math.round(0.32 * podium.width)
            summary: root.summary
            showsBest: !root.practice
        }
    }

    KeyGrid {
        id: figures

        width: root.width
        columns: 4

        Figure {
            objectName: "amount"
            width: figures.cell
            glyph: root.style === RaceModel.Sprint ? "route" : "check"
            name: root.style === RaceModel.Sprint ? qsTr("Distance") : qsTr("Right answers")
            value: root.style === RaceModel.Sprint ? root.summary.distance : root.summary.right
        }

        Figure {
            objectName: "accuracy"
            width: figures.cell
            glyph: "target"
            name: qsTr("Accuracy")
            value: qsTr("%1%").arg(root.summary.accuracy)
        }

        Figure {
            objectName: "speedRating"
            width: figures.cell
            glyph: "bolt"
            name: qsTr("Speed rating")
            value: root.summary.speedRating
        }

        Figure {
            width: figures.cell
            glyph: "flame"
            name: qsTr("Best streak")
            value: root.summary.bestStreak
        }
    }

    Row {
        objectName: "toPractise"
        visible: root.summary.toPractise.length > 0
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Math.round(Theme.unit)
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Facts to practise")

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            glyph: "practise"
        }

        Repeater {
            model: root.summary.toPractise

            Plate {
                id: fact

                required property string modelData

                width: Math.round(20 * Theme.unit)
                height: Math.round(6.5 * Theme.unit)
                radius: height / 2
                color: Qt.lighter(Theme.sun, 1.35)

                Label {
                    anchors.fill: parent
                    anchors.leftMargin: Theme.unit
                    anchors.rightMargin: Theme.unit
                    text: fact.modelData
                    fontSizeMode: Text.HorizontalFit
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }

    Timer {
        id: cheering

        interval: 4000
        running: true
        onTriggered: resting.start()
    }

    Timer {
        id: resting

        interval: 700
    }
}
