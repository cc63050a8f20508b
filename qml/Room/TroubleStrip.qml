import QtQuick
import Numberyard.Ui

// Says, along the foot of a class game, why nothing is coming from the class.
Panel {
    id: root

    required property string text
    required property size area

    x: Math.round((area.width - width) / 2)
    y: area.height - height - Theme.margin
    width: Math.min(Math.round(100 * Theme.unit), area.width - 2 * Theme.chrome)
    height: Math.round(9 * Theme.unit)
    color: Theme.wrongFill

    Label {
        objectName: "liveTrouble"
        anchors.fill: parent
        anchors.margins: Theme.gap
        text: root.text
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }
}
