pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Kit
import Numberyard.Kit.Model
import Numberyard.Race.Model
import Numberyard.Ui

// The question, and how it reacts: a pulse for a right answer, a shake and a correction for a miss.
Item {
    id: root

    // As in LaneModel, so that the demonstration can play the same card.
    property int phase: LaneModel.Asking
    property kitQuestion question
    // In the question's place, for a sum that is not of the registry.
    property string notation
    // How many the blank has room for, so that the sum stays still as they are typed.
    property int digits: 1
    property bool calm: Theme.calm
    property string given
    property string display: "numeral"
    // The correction has reached the true answer.
    property bool settled: false
    property bool timed: false
    property alias timeLeft: timerBar.share
    property alias urgency: timerBar.urgency

    // Quick dots are covered for a while, so that they are recognised rather than counted.
    property bool glimpsing: false
    property bool covered: false

    readonly property bool isRight: phase === LaneModel.Right
    readonly property bool missed: phase === LaneModel.Missed
    readonly property bool explaining: missed || phase === LaneModel.Explained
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
        edgeColor: root.isRight ? Theme.rightEdge : root.looksWrong ? Theme.wrongEdge : Theme.ink
        edgeWidth: root.isRight || root.looksWrong ? 2 * Theme.outline : Theme.outline

        Item {
            id: face

            readonly property list<string> words: root.question.text.split(" ")

            visible: !root.explaining
            x: Math.round(0.03 * card.width)
            y: Math.round(0.06 * card.height)
            width: card.width - 2 * x
            height: card.height - 2 * y - (root.timed ? Math.round(2 * Theme.unit) : 0)

            Lazy {
                id: counters

                active: root.display !== "numeral"
                x: Math.round((face.width - width - asked.width) / 2)
                height: face.height
                sourceComponent: ShownNumber {
                    display: root.display
                    number: parseInt(face.words[0]) || 0
                    whole: Math.min(10, parseInt(face.words[face.words.length - 1]) || 10)
                    room: 0.42 * face.width
                }
            }

            Asked {
                id: asked

                x: counters.active ? counters.x + counters.width : 0
                width: counters.active ? Math.round(0.56 * face.width) : face.width
                height: face.height
                question: root.question
                formula.notation: counters.active ? Array.from(face.words).slice(1).join(" ") : root.notation
                formula.filling: root.given
                formula.opacity: root.covered ? 0 : 1
                formula.digits: root.digits
                formula.largest: 17 * Theme.unit
                formula.tone: root.isRight ? Theme.leaf : Theme.sun
            }
        }

        Icon {
            objectName: "cover"
            visible: root.covered
            anchors.centerIn: face
            glyph: visible ? "eye" : ""
            size: 0.4 * face.height / Theme.unit
            color: Theme.sand
        }

        Lazy {
            active: root.explaining
            anchors.fill: parent
            anchors.margins: Math.round(Math.min(2.5 * Theme.unit, 0.05 * card.height))
            sourceComponent: Explained {
                question: root.question
                given: root.missed ? root.given : ""
                settled: root.settled
            }
        }

        TimerBar {
            id: timerBar

            visible: root.timed && !root.explaining
            x: card.radius
            y: card.height - height - Math.round(1.3 * Theme.unit)
            width: card.width - 2 * x
        }

        Badge {
            objectName: "verdict"
            visible: root.isRight || root.looksWrong || root.phase === LaneModel.Explained
            x: card.width - Math.round(0.75 * width)
            y: -Math.round(0.15 * height)
            size: Math.min(7, 0.14 * card.width / Theme.unit)
            glyph: !root.missed ? "check" : root.given === "" ? "clock" : "cross"
            color: !root.missed ? Theme.leaf : Qt.lighter(Theme.coral, 1.25)
        }
    }

    SequentialAnimation {
        running: root.glimpsing && root.visible && root.phase === LaneModel.Asking
        onStopped: root.covered = false

        PauseAnimation {
            duration: 1500
        }

        ScriptAction {
            script: root.covered = true
        }

        PauseAnimation {
            duration: 3000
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
