pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// The field of panel C.
Item {
    id: root

    required property RainModel rain
    required property bool still
    required property bool running

    function positionOf(place: point): point {
        return Qt.point(place.x * width / rain.columns, place.y * height / rain.rows);
    }

    function strike(place: point, misses: int): void {
        glass.strike(positionOf(place), misses);
    }

    objectName: "rain"
    onWidthChanged: settling.restart()
    onHeightChanged: settling.restart()

    // A new shape begins a new rain, so it waits until the layout has settled.
    Timer {
        id: settling

        interval: 1
        onTriggered: root.rain.reshape(Math.floor(root.width / (9.4 * Theme.unit)), Math.floor(root.height / (9.2 * Theme.unit)))
    }

    Lazy {
        x: glass.shake
        width: root.width
        height: root.height
        active: !root.still
        sourceComponent: Rainfall {
            rain: root.rain
            running: root.running
        }
    }

    Lazy {
        anchors.fill: parent
        active: root.still
        sourceComponent: StillRain {
            rain: root.rain
        }
    }

    Glass {
        id: glass

        anchors.fill: parent
        cracks: root.rain.cracks
        frozen: root.rain.frozen
    }
}
