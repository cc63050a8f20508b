import QtQuick
import Numberyard.Ui

// On a piece's corner: how many there are, if there are several.
Plate {
    id: root

    required property int count

    visible: count > 1
    x: -Math.round(0.4 * Theme.unit)
    y: x
    width: Math.round(3.6 * Theme.unit)
    height: width
    radius: width / 2
    color: Theme.ink

    Numeral {
        anchors.centerIn: parent
        text: root.count
        side: root.width
        color: "white"
    }
}
