import QtQuick
import Numberyard.GameKit

// Show me on the board: the count, the card with the question over the spread of answers, and the keys.
Item {
    id: root

    required property ShowMeBoard board
    // What stands on the card until the first question.
    required property string picture
    required property string title
    // The question, for a screen reader.
    required property string spoken
    property alias chooseText: choose.text
    property alias keysEnabled: keys.enabled
    // Otherwise the game shows the answers in its own way, and has the whole card.
    property bool charted: true
    readonly property alias card: card
    readonly property alias chart: chart
    // The question, and later its explanation.
    readonly property alias asked: asked
    default property alias content: asked.data

    readonly property bool choosing: board.stage === ShowMeBoard.Choosing
    readonly property bool explaining: board.stage === ShowMeBoard.Explaining
    readonly property bool spread: board.stage >= ShowMeBoard.Spread

    signal chooseWanted

    anchors.fill: parent
    onChooseWanted: board.cycleLevel()

    Heading {
        objectName: "showMeCount"
        width: Math.round(50 * Theme.unit)
        text: root.choosing ? qsTr("Show me") : qsTr("Answered: %1 of %2").arg(root.board.answered).arg(Math.max(root.board.here, root.board.answered))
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
            name: root.picture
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
            text: root.title
            color: chart.ink
            size: 9
            fitted: true
            horizontalAlignment: Text.AlignHCenter
        }

        Item {
            id: asked

            objectName: "questionPanel"
            visible: !root.choosing
            width: card.width
            height: Math.round((!root.charted || !root.spread ? 1 : root.explaining ? (chart.lying ? 0.5 : 0.6) : 0.4) * card.height)
            Accessible.role: Accessible.StaticText
            Accessible.name: root.spoken
        }

        SpreadChart {
            id: chart

            visible: root.charted && root.spread
            x: 2 * Theme.margin
            y: asked.height
            width: card.width - 2 * x
            height: card.height - y - Theme.gap
            bars: root.charted ? root.board.spread : []
            judged: root.explaining
        }
    }

    Row {
        id: keys

        x: Math.round((root.width - width) / 2)
        y: root.height - height - Theme.margin - (Theme.lowReach && Theme.portrait ? Theme.chrome : 0)
        spacing: Theme.gap
        layoutDirection: Theme.direction
        ActionGroup.name: advance.text

        Key {
            id: choose

            objectName: "chooseQuestions"
            visible: root.choosing || root.explaining
            width: Math.round(32 * Theme.unit)
            height: advance.height
            icon: "grid"
            text: root.board.levelName
            onTapped: root.chooseWanted()
        }

        MainKey {
            id: advance

            objectName: "advance"
            width: Math.round(56 * Theme.unit)
            icon: ["play", "report", "bulb", "next"][root.board.stage]
            text: [qsTr("Start"), qsTr("Show the answers"), qsTr("Explain"), qsTr("Next")][root.board.stage]
            onTapped: {
                Feedback.screenChanged();
                root.board.advance();
            }
        }
    }
}
