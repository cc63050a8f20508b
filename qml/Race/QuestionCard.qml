pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// The question, and how it reacts: a pulse for a right answer, a shake and a correction for a miss.
Item {
    id: root

    // As in LaneModel, so that the demonstration can play the same card.
    property int phase: LaneModel.Asking
    required property list<string> tokens
    property int picture: LaneModel.Frames
    property int first: 0
    property int second: 10
    property bool keypad: false
    property bool calm: Theme.calm
    property int answer: -1
    property int given: -1
    property string display: "numeral"
    property real correction: 0
    property bool timed: false
    property alias timeLeft: timerBar.share
    property alias urgency: timerBar.urgency

    readonly property bool isRight: phase === LaneModel.Right
    readonly property bool missed: phase === LaneModel.Missed
    // The correction has reached the true fact.
    readonly property bool settled: missed && correction >= 0.55
    readonly property bool looksWrong: missed && !settled

    Accessible.role: Accessible.StaticText
    onPhaseChanged: {
        if (phase === LaneModel.Right && !calm)
            pulse.restart();
        if (phase === LaneModel.Missed && !calm)
            shake.restart();
    }

    Panel {
        id: card

        objectName: "questionPanel"
        width: root.width
        height: root.height
        radius: Math.round(1.6 * Theme.corner)
        color: root.isRight ? Theme.rightFill : root.looksWrong ? Theme.wrongFill : Theme.card
        border.color: root.isRight ? Theme.rightEdge : root.looksWrong ? Theme.wrongEdge : Theme.ink
        border.width: root.isRight || root.looksWrong ? 2 * Theme.outline : Theme.outline

        Equation {
            visible: !root.missed
            anchors.horizontalCenter: parent.horizontalCenter
            y: Math.round(((root.timed ? 0.9 : 1) * card.height - height) / 2)
            // The widest sum, 0 + 10 = 10, is four and a half times its height.
            height: Math.round(Math.min((root.display === "beads" ? 0.5 : 0.78) * card.height, (root.keypad ? 0.94 / span : root.picture === LaneModel.Frames && root.second <= 5 ? 0.25 : 0.21) * card.width))
            tokens: root.tokens
            frameSize: Math.min(10, root.second)
            // Wide enough for two digits from the start, so that the sum stays still as they are typed.
            boxDigits: root.keypad ? 2 : 1
            filled: root.given
            display: root.display
            rodHeight: (root.timed ? 0.84 : 0.9) * card.height
            tone: root.isRight ? Theme.leaf : Theme.sun
        }

        Lazy {
            active: root.missed
            anchors.fill: parent
            sourceComponent: Correction {
                tokens: root.tokens
                picture: root.picture
                first: root.first
                second: root.second
                answer: root.answer
                given: root.given
                progress: root.correction
                settled: root.settled
            }
        }

        TimerBar {
            id: timerBar

            visible: root.timed && !root.missed
            x: card.radius
            y: card.height - height - Math.round(1.3 * Theme.unit)
            width: card.width - 2 * x
        }

        Badge {
            objectName: "verdict"
            visible: root.isRight || root.looksWrong
            x: card.width - Math.round(0.75 * width)
            y: -Math.round(0.15 * height)
            size: Math.min(7, 0.14 * card.width / Theme.unit)
            glyph: root.isRight ? "check" : root.given < 0 ? "clock" : "cross"
            color: root.isRight ? Theme.leaf : Qt.lighter(Theme.coral, 1.25)
        }
    }

    SequentialAnimation {
        id: pulse

        objectName: "pulse"

        NumberAnimation {
            target: card
            property: "scale"
            to: 1.05
            duration: 120
            easing.type: Easing.OutQuad
        }

        NumberAnimation {
            target: card
            property: "scale"
            to: 1
            duration: 180
            easing.type: Easing.InOutQuad
        }
    }

    SequentialAnimation {
        id: shake

        objectName: "shake"

        NumberAnimation {
            target: card
            property: "x"
            to: -Theme.scaled(10)
            duration: 75
        }

        NumberAnimation {
            target: card
            property: "x"
            to: Theme.scaled(10)
            duration: 150
        }

        NumberAnimation {
            target: card
            property: "x"
            to: 0
            duration: 75
        }
    }
}
