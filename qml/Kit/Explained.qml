pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit.Model
import Numberyard.Ui

// How a question is done: its sum, beside where a wrong answer led, over a picture, the steps and a tip.
Item {
    id: root

    required property kitQuestion question
    // Empty if there was no answer, or it was right.
    property string given
    // False while the sum still holds the answer that was given.
    property bool settled: true
    // A small card has no room for the tip.
    readonly property bool roomy: height > 30 * Theme.unit
    // It is a true statement, so it stands apart from the cross and the answer that led to it.
    readonly property string leadsTo: given === "" ? "" : question.tried(given)
    readonly property string tried: settled ? given : ""

    // A story has no sum to show what was asked.
    Prompt {
        id: story

        objectName: "story"
        width: root.width
        height: text === "" ? 0 : Math.round((root.width < 100 * Theme.unit ? 9 : 6.5) * Theme.unit)
        size: Theme.body
        text: root.question.story && root.roomy ? root.question.prompt : ""
    }

    Formula {
        id: sum

        objectName: "correctedSum"
        x: root.tried === "" ? 0 : triedBox.width + (root.roomy ? 3 : 1) * Theme.gap
        y: story.height
        width: root.width - (x < 0.2 * root.width ? 2 : 1) * x
        height: Math.round(Math.min((story.visible ? 0.2 : 0.3) * root.height, (aspect < 4 ? 17 : 13) * Theme.unit))
        notation: root.question.text.includes("?") || root.question.text === root.question.answer ? root.question.text : root.question.text + " , ?"
        filling: root.settled ? root.question.answer : root.given
        struck: !root.settled && root.given !== ""
        tone: root.settled ? Theme.leaf : Theme.card
    }

    Item {
        id: triedBox

        readonly property real fixed: cross.x + cross.width + (outcome.visible ? 4 : 2.5) * Theme.unit
        readonly property real aspects: own.aspect + (outcome.visible ? outcome.aspect : 0)
        // The height of their type.
        readonly property real type: Math.max(0, Math.min(height, (root.tried.includes("/") ? 12 : 6.5) * Theme.unit, (0.42 * root.width - fixed) / Math.max(1, aspects)))

        objectName: "tried"
        visible: root.tried !== ""
        y: sum.y + Math.round(0.12 * sum.height)
        width: Math.round(fixed + aspects * type)
        height: sum.height - 2 * (y - sum.y)

        Plate {
            id: pill

            width: own.x + own.width + Math.round(1.5 * Theme.unit)
            height: parent.height
            radius: Theme.corner
            color: Theme.wrongFill
        }

        Badge {
            id: cross

            x: Math.round((root.width > 60 * Theme.unit ? 1 : -1) * Theme.unit)
            anchors.verticalCenter: parent.verticalCenter
            glyph: "cross"
            size: root.width > 60 * Theme.unit ? 4.6 : 2.6
            color: Qt.lighter(Theme.coral, 1.25)
        }

        Formula {
            id: own

            x: cross.x + cross.width + Math.round(Theme.unit)
            y: Math.round(0.6 * Theme.unit)
            width: Math.round(aspect * triedBox.type)
            height: parent.height - 2 * y
            notation: root.tried || " "
            largest: 5.5 * Theme.unit
        }

        Formula {
            id: outcome

            visible: root.leadsTo !== ""
            x: pill.width + Math.round(1.5 * Theme.unit)
            y: own.y
            width: Math.round(aspect * triedBox.type)
            height: own.height
            notation: root.leadsTo || " "
            largest: own.largest
        }
    }

    StrategyItem {
        objectName: "strategy"
        y: sum.y + sum.height + Math.round(0.02 * root.height)
        width: root.width
        height: tip.y - y
        pen: Theme.outline
        ink: Theme.ink
        largest: Math.max(5.5 * Theme.unit, 0.1 * root.height)
        question: root.question
        given: root.given
    }

    Prompt {
        id: tip

        objectName: "tip"
        y: root.height - height
        width: root.width
        height: root.roomy ? Math.round((root.width < 100 * Theme.unit ? 7 : 5.5) * Theme.unit) : 0
        size: Theme.body
        color: Theme.softInk
        text: root.roomy ? root.question.tip : ""
    }
}
