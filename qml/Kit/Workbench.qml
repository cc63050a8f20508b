pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit.Model
import Numberyard.Ui

// The board that a figure is built on.
Panel {
    id: root

    readonly property alias bench: bench

    radius: Math.round(1.6 * Theme.corner)
    border.color: bench.built ? Theme.rightEdge : Theme.ink
    border.width: bench.built ? 2 * Theme.outline : Theme.outline

    Bench {
        id: bench

        objectName: "bench"
        anchors.fill: parent
        anchors.margins: Theme.margin
        face.pen: Theme.outline
        face.ink: Theme.ink
    }
}
