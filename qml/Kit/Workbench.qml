pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit.Model
import Numberyard.Ui

// The board that a figure is built on.
Panel {
    id: root

    readonly property alias bench: bench

    radius: Math.round(1.6 * Theme.corner)
    edgeColor: bench.built ? Theme.rightEdge : Theme.ink
    edgeWidth: bench.built ? 2 * Theme.outline : Theme.outline

    Bench {
        id: bench

        objectName: "bench"
        anchors.fill: parent
        anchors.margins: Theme.margin
        face.pen: Theme.outline
        face.ink: Theme.ink
    }
}
