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
    // On a wide card, a picture that is the whole question takes all the height, with its words beside it.
    readonly property bool beside: prompt !== "" && question.pictureAlone && width > 3 * height

    Prompt {
        id: words

        objectName: "prompt"
        x: root.beside && Theme.mirrored ? root.width - width : 0
        width: root.beside ? Math.round(0.32 * root.width) : root.width
        height: text === "" ? 0 : root.beside ? root.height : Math.round(root.question.story ? 0.66 * root.height : Math.min(0.26 * root.height, 9 * Theme.unit))
        text: root.prompt
    }

    Formula {
        id: formula

        objectName: "sum"
        x: root.beside && !Theme.mirrored ? words.width : 0
        y: root.beside ? 0 : words.height
        width: root.width - (root.beside ? words.width : 0)
        height: root.height - y
        question: root.question
    }
}
