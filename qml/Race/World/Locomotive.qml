import QtQuick
import Numberyard.Ui

// The engine, with Pip at the cab window. Its origin is the back of the cab, 360 above the rail.
Item {
    id: root

    required property real zoom
    required property real rolled
    required property Daylight daylight
    // The firebox's flare, 0..1.
    required property real flare

    readonly property real turns: gear.turns

    Item {
        // The body rides on its springs, twice to a turn of the wheels.
        y: Theme.onAPixel(1.4 * root.zoom * Math.sin(4 * Math.PI * gear.turns))

        TrainPart {
            name: "race/train/beam"
            smooth: false
            visible: opacity > 0
            opacity: root.daylight.lamps
            zoom: root.zoom
            box: Qt.rect(536, 62, 440, 240)
        }

        Rectangle {
            x: Math.round(28 * root.zoom)
            y: Math.round(82 * root.zoom)
            width: Math.round(126 * root.zoom)
            height: Math.round(112 * root.zoom)
            color: root.daylight.indoors
        }

        TrainPart {
            name: "race/train/driver"
            zoom: root.zoom
            box: body.box
        }

        TrainPart {
            id: body

            name: "race/train/engine"
            smooth: false
            zoom: root.zoom
            light: root.daylight.cast
            box: Qt.rect(-4, 0, 580, 360)
        }

        Face {
            x: Math.round(27 * root.zoom)
            y: Math.round(66 * root.zoom)
            width: Math.round(128 * root.zoom)
            height: width
            who: "pupil"
            expression: "happy"
        }

        TrainPart {
            name: "race/train/driver-paws"
            zoom: root.zoom
            box: body.box
        }

        TrainPart {
            name: "race/train/glow"
            visible: opacity > 0
            opacity: root.daylight.lamps
            zoom: root.zoom
            box: Qt.rect(470, 42, 140, 140)
        }

        TrainPart {
            name: "race/train/glow"
            visible: opacity > 0
            opacity: Math.max(0.8 * root.daylight.lamps, root.flare)
            scale: 1 + 0.9 * root.flare
            zoom: root.zoom
            box: Qt.rect(-46, 168, 110, 110)
        }
    }

    RunningGear {
        id: gear

        zoom: root.zoom
        rolled: root.rolled
        light: root.daylight.cast
    }
}
