pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The folded card that the route is drawn on.
Item {
    id: root

    required property real zoom

    Plate {
        anchors.fill: parent
        radius: 24 * root.zoom
        color: "#d9bf8f"
        edgeColor: Theme.ink
        edgeWidth: Theme.outline
    }

    Plate {
        id: sheet

        width: root.width
        height: root.height - Math.round(12 * root.zoom)
        radius: 24 * root.zoom
        color: Theme.paper
        edgeColor: Theme.ink
        edgeWidth: Theme.outline
    }

    Rectangle {
        x: Math.round(root.width / 3)
        width: x
        y: Theme.outline
        height: sheet.height - 2 * y
        color: "#26d9bf8f"
    }

    TrainPart {
        name: "race/train/map-hills"
        zoom: root.zoom
        box: Qt.rect(0, 11, 100, 36)
        x: Math.round((root.width - width) / 2)
    }
}
