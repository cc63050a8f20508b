pragma ComponentBehavior: Bound
import QtQuick

// The engine's wheels, and the rods and crosshead that drive them.
Item {
    id: root

    required property real zoom
    required property real rolled
    required property color light

    readonly property real wheelRadius: 64
    readonly property real turns: rolled / wheelRadius / (2 * Math.PI)
    readonly property real rearAxle: 100
    readonly property real frontAxle: 244
    readonly property real crankLength: 30
    readonly property real rodLength: 122
    // The front wheel's crank pin, and the crosshead, which the rod holds at its length from the pin.
    readonly property real pinX: frontAxle + crankLength * Math.cos(2 * Math.PI * turns)
    readonly property real pinY: 360 - wheelRadius + crankLength * Math.sin(2 * Math.PI * turns)
    readonly property real slideY: 286
    readonly property real rodAngle: Math.asin((slideY - pinY) / rodLength)
    readonly property real slideX: pinX + rodLength * Math.cos(rodAngle)

    Repeater {
        model: 2

        TrainWheel {
            required property int index

            zoom: root.zoom
            light: root.light
            rolled: root.rolled
            axle: index ? 458 : 376
            radius: 26
        }
    }

    Repeater {
        model: 2

        TrainWheel {
            required property int index

            objectName: "driveWheel"
            name: "race/train/drive-wheel"
            zoom: root.zoom
            light: root.light
            rolled: root.rolled
            axle: index ? root.frontAxle : root.rearAxle
            radius: root.wheelRadius
        }
    }

    TrainPart {
        name: "race/train/slide-bars"
        zoom: root.zoom
        light: root.light
        box: Qt.rect(-4, 0, 580, 360)
    }

    TrainPart {
        name: "race/train/crosshead"
        zoom: root.zoom
        light: root.light
        box: Qt.rect(root.slideX - 16, root.slideY - 16, 120, 32)
    }

    TrainPart {
        name: "race/train/cylinder"
        zoom: root.zoom
        light: root.light
        box: Qt.rect(-4, 0, 580, 360)
    }

    TrainPart {
        objectName: "couplingRod"
        name: "race/train/coupling-rod"
        zoom: root.zoom
        light: root.light
        box: Qt.rect(root.pinX - (root.frontAxle - root.rearAxle) - 16, root.pinY - 16, 176, 32)
    }

    TrainPart {
        name: "race/train/connecting-rod"
        zoom: root.zoom
        light: root.light
        box: Qt.rect(root.pinX - 16, root.pinY - 16, 154, 32)
        transform: Rotation {
            origin.x: 16 * root.zoom
            origin.y: 16 * root.zoom
            angle: root.rodAngle * 180 / Math.PI
        }
    }
}
