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

    Landscape {
        anchors.fill: parent
        horizon: Math.round(0.7 * root.height)
    }

    ShowMeFrame {
        id: frame

        board: root.showMe
        picture: root.showMe.choice.pictureOfSet(root.showMe.choice.factSet) || "railway/icons/line-" + root.showMe.choice.firstLine()
        title: root.showMe.choice.sets.map(set => root.showMe.choice.nameOfSet(set)).join(" + ")
        spoken: root.showMe.question.spoken
        chooseText: facts.title
        keysEnabled: !facts.open
        onChooseWanted: facts.open = true

        BoardQuestion {
            question: root.showMe.question
            explaining: frame.explaining
        }
    }

    FactsSheet {
        id: facts

        title: qsTr("Sets and tables")
        choice: root.showMe.choice
    }
}
