pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit.Model
import Numberyard.Ui

// A question as it is put: its words, if it has any, over its picture and its sum.
Item {
    id: root

    required property kitQuestion question
    readonly property alias formula: formula
    readonly property string prompt: question.prompt

    Prompt {
        id: words

        objectName: "prompt"
        width: root.width
        height: text === "" ? 0 : Math.round(root.question.story ? 0.66 * root.height : Math.min(0.26 * root.height, 9 * Theme.unit))
        text: root.prompt
    }

    Formula {
        id: formula

        objectName: "sum"
        y: words.height
        width: root.width
        height: root.height - y
        question: root.question
    }
}
