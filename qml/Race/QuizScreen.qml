pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// Whole class: one huge question, and one key, which reveals the answer and then moves on.
Item {
    id: root

    required property RaceModel race

    readonly property QuizModel quiz: race.quiz

    Landscape {
        anchors.fill: parent
        horizon: Math.round(0.7 * root.height)
    }

    // A tall screen has a meadow to spare between the card and the key.
    Lazy {
        active: Theme.portrait
        x: Math.round(8 * Theme.unit)
        y: key.y - height - Theme.margin
        sourceComponent: Runner {
            height: Math.round(0.8 * (key.y - card.y - card.height))
            running: false
            pose: root.quiz.revealed ? "cheer" : "stand"
            expression: root.quiz.revealed ? "happy" : "thinking"
        }
    }

    Heading {
        width: Math.round(40 * Theme.unit)
        text: qsTr("Question %1").arg(root.quiz.number)
    }

    Panel {
        id: card

        objectName: "question"
        visible: !root.race.paused
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.chrome + Theme.margin
        width: Math.min(root.width - 2 * Theme.margin, Math.round(160 * Theme.unit))
        height: Math.round(Math.min(68 * Theme.unit, 0.75 * width))
        radius: 2 * Theme.corner
        Accessible.role: Accessible.StaticText
        Accessible.name: root.quiz.question.spoken

        Spoken {}

        BoardQuestion {
            objectName: "questionPanel"
            question: root.quiz.question
            explaining: root.quiz.revealed
        }
    }

    MainKey {
        id: key

        objectName: root.quiz.revealed ? "next" : "reveal"
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - height - Theme.margin - (Theme.lowReach && Theme.portrait ? Theme.chrome : 0)
        width: Math.round(56 * Theme.unit)
        height: Math.round(14 * Theme.unit)
        color: root.quiz.revealed ? Theme.leaf : Theme.sun
        icon: root.quiz.revealed ? "next" : "eye"
        text: root.quiz.revealed ? qsTr("Next") : qsTr("Reveal")
        textSize: Theme.title
        ActionGroup.name: text
        onTapped: {
            Feedback.screenChanged();
            root.race.advanceQuiz();
        }
    }
}
