pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// Show me on the board, with the race's facts and the pictures that explain them.
Item {
    id: root

    required property BoardGame game
    readonly property ShowMeModel showMe: game as ShowMeModel
    readonly property raceQuestion question: showMe.question

    Landscape {
        anchors.fill: parent
        horizon: Math.round(0.7 * root.height)
    }

    ShowMeFrame {
        id: frame

        board: root.showMe
        picture: root.showMe.choice.pictureOfSet(root.showMe.choice.factSet)
        title: root.showMe.choice.sets.map(set => root.showMe.choice.nameOfSet(set)).join(" + ")
        spoken: root.question.spoken
        chooseText: facts.title
        keysEnabled: !facts.open
        onChooseWanted: facts.open = true

        Equation {
            visible: !frame.explaining
            anchors.centerIn: parent
            height: Math.round(Math.min(0.6 * frame.asked.height, 0.94 * frame.card.width / span))
            tokens: root.question.tokens
        }

        Lazy {
            active: frame.explaining
            anchors.fill: parent
            sourceComponent: Correction {
                tokens: root.question.tokens
                picture: root.question.picture
                first: root.question.first
                second: root.question.second
                answer: root.showMe.answer
                given: -1
                progress: 1
                settled: true
            }
        }
    }

    FactsSheet {
        id: facts

        title: qsTr("Sets and tables")
        choice: root.showMe.choice
    }
}
