pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// Along the foot of a paper's card: the clock, the question's number, and a mark for each answer.
Item {
    id: root

    required property KyuPaper paper
    required property int index

    readonly property list<bool> answered: paper.answered
    readonly property int pitch: Math.min(2.6 * Theme.unit, (width - 6 * Theme.unit) / Math.max(1, answered.length))

    Caption {
        objectName: "clock"
        visible: root.paper.secondsLeft >= 0
        x: Theme.gap
        width: Math.round(18 * Theme.unit)
        height: Math.round(6 * Theme.unit)
        icon: "clock"
        text: Format.duration(Math.max(0, root.paper.secondsLeft))
        textSize: 3.2 / Theme.textScale
        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("Time left: %1").arg(text)
    }

    Caption {
        x: root.width - width - Theme.gap
        width: Math.round(18 * Theme.unit)
        height: Math.round(6 * Theme.unit)
        text: (root.index + 1) + "/" + root.answered.length
        textSize: 3.2 / Theme.textScale
        Accessible.role: Accessible.ProgressBar
        Accessible.name: qsTr("Question %1 of %2").arg(root.index + 1).arg(root.answered.length)
    }

    Repeater {
        model: root.answered.length

        Plate {
            required property int index
            readonly property bool current: index === root.index

            x: Math.round((root.width - root.answered.length * root.pitch) / 2) + index * root.pitch
            y: Math.round(root.height - height / 2)
            width: root.pitch - Math.ceil(0.2 * Theme.unit)
            height: Math.round((current ? 3.8 : 2.4) * Theme.unit)
            radius: 0.35 * width
            color: current ? Theme.sun : root.answered[index] ? "#3a93d6" : Theme.card
            edgeColor: Theme.ink
            edgeWidth: Math.ceil(Theme.outline / 2)
        }
    }
}
