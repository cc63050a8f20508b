import QtQuick
import Numberyard.Ui

// The last ten moves of a match in which nobody is falling.
Plate {
    id: root

    required property string text

    visible: text !== ""
    radius: Theme.corner / 2
    color: Tokens.warning

    Label {
        objectName: "countdown"
        anchors.fill: parent
        anchors.margins: Math.round(0.6 * Theme.unit)
        text: root.text
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }
}
