pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// The question, the working under it, and how far the round has got.
Panel {
    id: root

    required property TaskModel task
    required property KyuPaper paper

    readonly property bool sitting: task.mode === TaskModel.Paper
    readonly property bool hasWorking: task.written || task.working.length > 0

    objectName: "question"
    radius: Math.round(1.6 * Theme.corner)
    color: task.succeeded ? Theme.rightFill : Theme.card
    edgeColor: task.succeeded ? Theme.rightEdge : Theme.ink
    edgeWidth: (task.succeeded ? 2 : 1) * Theme.outline

    Label {
        id: headline

        objectName: "headline"
        x: root.radius
        y: Math.round(0.4 * Theme.unit)
        width: root.width - 2 * x
        height: Math.round((root.hasWorking ? 9.4 : 16.6) * Theme.unit)
        text: root.task.headline
        size: (root.hasWorking ? 8 : letters() > 12 ? 7 : 11) / Theme.textScale
        fitted: letters() > 40
        fontSizeMode: fitted ? Text.Fit : Text.HorizontalFit
        elide: fitted ? Text.ElideRight : Text.ElideNone
        horizontalAlignment: Text.AlignHCenter
    }

    // The tutor is away, so her words are here.
    Label {
        objectName: "advice"
        visible: root.task.written
        x: root.sitting ? Math.round(20 * Theme.unit) : root.task.succeeded ? Math.round(7 * Theme.unit) : root.radius
        y: headline.y + headline.height
        width: root.width - 2 * x
        height: Math.round(6.6 * Theme.unit)
        text: root.task.written ? (root.task.reason + " " + root.task.instruction).trim() : ""
        color: root.task.detoured ? Theme.ink : Theme.softInk
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }

    Lazy {
        active: root.sitting
        y: headline.y + headline.height
        width: root.width
        height: root.height - y
        sourceComponent: PaperMarks {
            paper: root.paper
            index: root.task.index
        }
    }

    Working {
        visible: !root.task.written
        x: root.radius
        y: headline.y + headline.height
        width: root.width - 2 * x
        height: Math.round(6.4 * Theme.unit)
        task: root.task
    }

    Row {
        visible: root.task.count > 1 && !root.sitting
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - Math.round(0.4 * height)
        spacing: Math.round(0.5 * Theme.unit)
        Accessible.role: Accessible.ProgressBar
        Accessible.name: qsTr("Question %1 of %2").arg(root.task.index + 1).arg(root.task.count)

        Repeater {
            model: root.sitting ? 0 : root.task.count

            Badge {
                required property int index
                readonly property bool done: index < root.task.index || (index === root.task.index && root.task.succeeded)
                // Other tasks end only when they are right.
                readonly property bool ticked: done && root.task.mode !== TaskModel.Flash && !root.task.dictated

                objectName: "taskDot-" + index
                size: 3.2
                glyph: ticked ? "check" : ""
                color: ticked ? Theme.leaf : done ? Theme.sky : index === root.task.index ? Theme.sun : Theme.card
            }
        }
    }

    Badge {
        objectName: "verdict"
        visible: root.task.succeeded
        x: root.width - Math.round(0.85 * width)
        y: root.height - Math.round(0.8 * height)
        size: 7
        scale: visible ? 1 : 0

        Behavior on scale {
            enabled: !Theme.calm

            NumberAnimation {
                duration: Theme.beat
                easing.type: Easing.OutBack
                easing.overshoot: 4
            }
        }
    }
}
