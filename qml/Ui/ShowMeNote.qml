import QtQuick
import Numberyard.GameKit

// On a child's device in Show me: what is asked, and afterwards where to look or how it went.
Panel {
    id: root

    required property ShowMeSeat seat
    required property string question
    property real size: Theme.title
    readonly property bool answering: seat.stage === ShowMeSeat.Answering
    readonly property bool correct: seat.stage === ShowMeSeat.Right

    radius: Math.round(1.6 * Theme.corner)
    color: correct ? Theme.rightFill : Theme.card
    onAnsweringChanged: Feedback.screenChanged()

    Label {
        objectName: "seatAdvice"
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.margin
        text: root.answering ? root.question : root.correct ? qsTr("Yes, you had it!") : root.seat.stage === ShowMeSeat.NotRight ? qsTr("Not this time. The board shows why.") : qsTr("Look at the board!")
        size: root.answering ? root.size : Theme.title
        fitted: true
        horizontalAlignment: Text.AlignHCenter

        Spoken {}
    }

    Badge {
        visible: root.correct
        x: root.width - Math.round(0.7 * width)
        y: -Math.round(0.2 * height)
        size: 7
    }
}
