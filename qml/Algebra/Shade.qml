import QtQuick
import Numberyard.Ui

// Under a line of working, so that a worm which passes there is dim, and the line can still be read.
Rectangle {
    required property rect extent

    x: extent.x - Math.round(0.4 * Theme.unit)
    y: extent.y
    z: -2
    width: extent.width + 2 * Math.round(0.4 * Theme.unit)
    height: extent.height
    color: Qt.alpha(Phosphor.black, 0.7)
}
