pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// Show me on the board: the question, then what the class said with no names, and then the picture of why.
Item {
    id: root

    required property BoardGame game
    readonly property ShowMeModel showMe: game as ShowMeModel
    readonly property raceQuestion question: showMe.question
    readonly property bool choosing: showMe.stage === ShowMeModel.Choosing
    readonly property bool explaining: showMe.stage === ShowMeModel.Explaining
    readonly property bool spread: showMe.stage >= ShowMeModel.Spread

    Landscape {
        anchors.fill: parent
        horizon: Math.round(0.7 * root.height)
    }

    Heading {
        objectName: "showMeCount"
        width: Math.round(50 * Theme.unit)
        text: root.choosing ? qsTr("Show me") : qsTr("Answered: %1 of %2").arg(root.showMe.answered).arg(Math.max(root.showMe.here, root.showMe.answered))
    }

    Panel {
        id: card

        objectName: "question"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.chrome + Theme.margin
        width: Math.min(root.width - 2 * Theme.margin, Math.round(160 * Theme.unit))
        height: Math.min(keys.y - y - Theme.margin, Math.round(90 * Theme.unit))
        radius: 2 * Theme.corner

        Art {
            id: topic

            visible: root.choosing
            name: root.showMe.choice.pictureOfSet(root.showMe.choice.factSet)
            x: Math.round((card.width - width) / 2)
            y: Math.round(0.08 * card.height)
            width: Math.round(0.5 * card.height)
            height: width
        }

        Label {
            visible: root.choosing
            anchors.fill: parent
            anchors.margins: 3 * Theme.margin
            anchors.topMargin: topic.y + topic.height
            text: root.showMe.choice.sets.map(set => root.showMe.choice.nameOfSet(set)).join(" + ")
            size: 11
            fitted: true
            horizontalAlignment: Text.AlignHCenter
        }

        Item {
            id: asked

            objectName: "questionPanel"
            visible: !root.choosing
            width: card.width
            height: Math.round((root.explaining ? 0.6 : root.spread ? 0.4 : 1) * card.height)
            Accessible.role: Accessible.StaticText
            Accessible.name: root.question.spoken

            Equation {
                visible: !root.explaining
                anchors.centerIn: parent
                height: Math.round(Math.min(0.6 * asked.height, 0.94 * card.width / span))
                tokens: root.question.tokens
            }

            Lazy {
                active: root.explaining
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

        SpreadChart {
            visible: root.spread
            x: 2 * Theme.margin
            y: asked.height
            width: card.width - 2 * x
            height: card.height - y - Theme.gap
            bars: root.showMe.spread
            answer: root.showMe.answer
        }
    }

    Row {
        id: keys

        enabled: !facts.open
        x: Math.round((root.width - width) / 2)
        y: root.height - height - Theme.margin - (Theme.lowReach && Theme.portrait ? Theme.chrome : 0)
        spacing: Theme.gap
        layoutDirection: Theme.direction
        ActionGroup.name: advance.text

        Key {
            objectName: "chooseFacts"
            visible: root.choosing || root.explaining
            width: Math.round(32 * Theme.unit)
            height: advance.height
            icon: "grid"
            text: facts.title
            onTapped: facts.open = true
        }

        MainKey {
            id: advance

            objectName: "advance"
            width: Math.round(56 * Theme.unit)
            icon: ["play", "report", "bulb", "next"][root.showMe.stage]
            text: [qsTr("Start"), qsTr("Show the answers"), qsTr("Explain"), qsTr("Next")][root.showMe.stage]
            onTapped: {
                Feedback.screenChanged();
                root.showMe.advance();
            }
        }
    }

    FactsSheet {
        id: facts

        title: qsTr("Sets and tables")
        choice: root.showMe.choice
    }
}
