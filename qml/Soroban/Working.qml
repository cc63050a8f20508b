pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// `4 + 3 = 4 + (5 − 2)`. The term in hand is gold and outlined, and those done are green.
Item {
    id: root

    required property TaskModel task

    // Andika's digits are about 0.6 of its size wide, and each piece has a little room round it.
    readonly property real ems: task.working.reduce((sum, piece) => sum + 0.56 * piece.text.length + 0.7, 0)
    readonly property real size: Math.min(4.6, width / Math.max(1, ems) / Theme.unit) / Theme.textScale
    // One long expanded form wraps instead.
    readonly property bool wraps: task.working.length === 1 && size < 2.6

    objectName: "working"
    Accessible.role: Accessible.StaticText
    Accessible.name: task.working.map(piece => piece.text).join(" ")

    Label {
        visible: root.wraps
        anchors.fill: parent
        text: root.wraps ? root.task.working[0].text : ""
        size: 2.6
        fitted: true
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Row {
        visible: !root.wraps
        anchors.centerIn: parent
        spacing: Math.round(0.14 * root.size * Theme.unit)

        Repeater {
            model: root.task.working

            Plate {
                id: chip

                required property workingPiece modelData

                objectName: modelData.current ? "currentTerm" : ""
                width: Math.round(label.width + (modelData.term ? 0.5 : 0.1) * label.font.pixelSize)
                height: root.height - Math.round(0.6 * Theme.unit)
                radius: 0.3 * height
                color: !modelData.term ? "transparent" : modelData.current ? Theme.sun : modelData.done ? "#b5e6a8" : Qt.alpha(Theme.sand, 0.5)
                edgeColor: Theme.ink
                edgeWidth: modelData.current ? Theme.outline : 0

                Label {
                    id: label

                    anchors.centerIn: parent
                    height: chip.height
                    text: chip.modelData.text
                    size: root.size
                    Accessible.ignored: true
                }
            }
        }
    }
}
