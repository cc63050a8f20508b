pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// After a miss: the child's own answer is struck out, and a picture settles on the true fact.
Item {
    id: root

    // As in the model's QuestionView.
    required property list<string> tokens
    required property int picture
    required property int first
    required property int second
    required property int answer
    // -1 when time ran out.
    required property int given
    // 0 to 1.
    required property real progress
    required property bool settled

    readonly property bool product: picture === LaneModel.Array
    readonly property bool bare: picture === LaneModel.NoPicture
    readonly property bool oneRow: picture === LaneModel.Frames && second <= 5 && given - answer <= 5

    Equation {
        id: sum

        objectName: "correctedSum"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round((root.bare ? 0.27 : 0.05) * root.height)
        height: Math.round(Math.min((root.oneRow || root.bare ? 0.46 : root.product ? 0.28 : 0.36) * root.height, 0.94 * root.width / span))
        tokens: root.tokens
        boxDigits: String(Math.max(root.answer, root.given)).length
        filled: root.settled ? root.answer : root.given
        struck: !root.settled && root.given >= 0
        tone: root.settled ? Theme.leaf : Theme.card
    }

    Lazy {
        x: Math.round(0.04 * root.width)
        y: sum.y + sum.height + Math.round(0.03 * root.height)
        width: root.width - 2 * x
        height: Math.max(0, Math.round(0.95 * root.height) - y)
        active: !root.bare
        sourceComponent: root.picture === LaneModel.Frames ? frames : root.picture === LaneModel.Line || root.picture === LaneModel.Hops ? line : array
    }

    Component {
        id: frames

        FramesPicture {
            shown: root.first
            whole: root.second
            given: root.given
            progress: root.progress
        }
    }

    Component {
        id: line

        NumberLine {
            counted: root.picture === LaneModel.Hops
            end: counted ? root.first * root.second : root.second
            start: counted ? 0 : root.first
            jumps: counted ? root.second : 1
            stray: root.settled || root.given < 0 ? -1 : counted ? root.given * root.first : root.first + root.given
        }
    }

    Component {
        id: array

        ArrayPicture {
            rows: root.product ? Math.min(root.first, root.second) : 2
            columns: root.product ? Math.max(root.first, root.second) : root.first
            kind: root.picture
        }
    }
}
