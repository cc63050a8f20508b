pragma ComponentBehavior: Bound
import QtQuick

// A station's platform, on the near side of the line, and those who wait on it. Its origin is its middle.
Item {
    id: root

    required property real zoom
    required property Daylight daylight
    required property int station
    required property int waiting

    TrainPart {
        name: "race/train/platform"
        smooth: false
        zoom: root.zoom
        light: root.daylight.buildings
        wash: root.daylight.buildingWash
        box: Qt.rect(-410, 372, 820, 60)
    }

    Repeater {
        model: 4

        Passenger {
            required property int index

            visible: index < root.waiting
            x: Math.round((260 - 80 * index) * root.zoom)
            y: Math.round(263 * root.zoom)
            zoom: root.zoom
            light: root.daylight.cast
            kind: 2 * root.station + index
            wave: index % 2 ? 0 : 80
        }
    }
}
