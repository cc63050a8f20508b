pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// A paper screen in a wooden frame, on which the numbers appear.
Panel {
    id: root

    required property TaskModel task
    required property bool hidden

    readonly property bool asking: task.phase === TaskModel.Working
    readonly property bool listening: task.dictated && !Feedback.unheard && !asking

    color: "#6b2226"

    Plate {
        anchors.fill: parent
        anchors.margins: Math.round(2.4 * Theme.unit)
        radius: Theme.corner / 2
        color: "#fbf0d8"
        edgeColor: Theme.ink
        edgeWidth: Theme.outline

        Art {
            anchors.centerIn: parent
            name: "soroban/flash-screen"
            smooth: false
            width: Math.min(parent.width, parent.height) - 2 * Theme.outline
            height: width
        }
    }

    Art {
        visible: root.task.phase === TaskModel.Ready || root.listening
        anchors.centerIn: parent
        width: Math.round(0.45 * Math.min(root.width, root.height))
        height: width
        name: root.listening ? "common/icons/sound" : "common/icons/eye"
        wash: root.task.flashed === "" ? Theme.violet : Theme.magenta
    }

    Label {
        objectName: "flashed"
        visible: !root.hidden && !root.listening
        width: root.width
        height: Math.round(0.92 * root.height)
        text: root.asking ? "= ?" : root.task.flashed
        size: Math.min(0.6 * root.height, 1.3 * root.width / Math.max(2, letters())) / Theme.unit / Theme.textScale
        horizontalAlignment: Text.AlignHCenter
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - Math.round(8.5 * Theme.unit)
        spacing: Math.round(0.4 * Theme.unit)

        Repeater {
            model: root.task.flashCount

            Badge {
                required property int index

                size: 2.6
                glyph: ""
                color: root.task.phase !== TaskModel.Ready && index <= root.task.flashIndex ? Theme.violet : Theme.card
            }
        }
    }
}
