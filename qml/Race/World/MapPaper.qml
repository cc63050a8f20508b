pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The folded card that the route is drawn on, with a few landmarks.
Item {
    id: root

    required property real zoom

    Rectangle {
        anchors.fill: parent
        radius: 24 * root.zoom
        color: "#d9bf8f"
    }

    Rectangle {
        id: sheet

        width: root.width
        height: root.height - Math.round(9 * root.zoom)
        radius: 24 * root.zoom
        color: Theme.paper
    }

    Rectangle {
        x: Math.round(root.width / 3)
        width: x
        height: sheet.height
        color: "#26d9bf8f"
    }

    TrainPart {
        name: "race/train/map-lake"
        zoom: root.zoom
        box: Qt.rect(0, 0, 120, 50)
        x: root.width - width - Math.round(16 * zoom)
        y: sheet.height - height - Math.round(10 * zoom)
    }

    TrainPart {
        name: "race/train/map-hills"
        zoom: root.zoom
        box: Qt.rect(0, 8, 100, 36)
        x: Math.round((root.width - width) / 2)
    }
}
