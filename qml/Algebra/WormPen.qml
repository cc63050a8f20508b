import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// Where the worms live. It lies under all that has to be read.
PointArea {
    id: root

    required property WormsModel worms
    readonly property size pen: Qt.size(width / Theme.unit, height / Theme.unit)

    onPenChanged: worms.setPen(pen)
    Component.onCompleted: worms.setPen(pen)
    // A worm is quick, and a touch that misses costs nothing, so it counts as it lands.
    onLanded: (_, position) => worms.poke(Qt.point(position.x / Theme.unit, position.y / Theme.unit), 6)

    WormLayer {
        objectName: "worms"
        anchors.fill: parent
        worms: root.worms
        unit: Theme.unit
        calm: Theme.calm
    }
}
