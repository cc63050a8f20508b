pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// A carriage of four seats, counted from the front, with a passenger at the window of each taken one.
Item {
    id: root

    required property real zoom
    required property real rolled
    required property Daylight daylight
    // Its place in the train, from 0.
    required property int index
    // For the whole train: how many seats are taken, and the kind of passenger in each.
    required property int seated
    required property list<int> kinds

    Item {
        y: Theme.onAPixel(1.2 * root.zoom * Math.sin(root.rolled / 45 + 2 * root.index))

        Rectangle {
            x: Math.round(20 * root.zoom)
            y: Math.round(138 * root.zoom)
            width: Math.round(308 * root.zoom)
            height: Math.round(98 * root.zoom)
            color: root.daylight.indoors
        }

        Repeater {
            model: 4

            Passenger {
                required property int index
                readonly property int seat: 4 * root.index + index

                visible: seat < root.seated
                x: Math.round((249 - 77 * index) * root.zoom)
                y: Math.round(143 * root.zoom)
                zoom: root.zoom
                kind: root.kinds[seat]
            }
        }

        TrainPart {
            name: root.index % 2 ? "race/train/carriage-b" : "race/train/carriage-a"
            smooth: false
            zoom: root.zoom
            light: root.daylight.cast
            box: Qt.rect(0, 0, 350, 360)
        }
    }

    Repeater {
        model: 2

        TrainWheel {
            required property int index

            zoom: root.zoom
            light: root.daylight.cast
            rolled: root.rolled
            axle: 76 + index * 198
        }
    }
}
