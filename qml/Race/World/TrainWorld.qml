pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// Lightning Sprint seen from the side: the train stays in place and the line goes by.
Item {
    id: root

    // The part of the item that is free for the action.
    property rect stage: Qt.rect(0, 0, width, height)
    property bool running: false
    // In route units.
    property real distance: 0
    property real momentum: 0
    property alias day: landscape.day
    property alias skyColors: landscape.skyColors
    property int nextStation: 1
    property int waiting: 0
    property int aboard: 0

    // Pixels to one unit of the drawings, in which everything below is measured.
    readonly property real zoom: Math.max(0.01, Math.min(stage.height / 475, stage.width / 1060))
    readonly property real unitsPerRouteUnit: 3.7
    readonly property real stationGap: 500 * unitsPerRouteUnit
    readonly property real rolled: glide.value * unitsPerRouteUnit
    readonly property real travel: Theme.onAPixel(rolled * zoom)
    readonly property int rail: Math.round(stage.y + stage.height - 44 * zoom)
    // A wide window leaves room ahead of the engine for its beam and the next station.
    readonly property real ahead: Math.max(10 * zoom, 0.42 * (stage.width - 1020 * zoom))
    readonly property int beat: Math.floor(2 * train.turns)

    signal chuffed

    function stoke(): void {
        train.stoke();
    }

    function whistle(): void {
        train.whistle();
    }

    function callAt(station: int, boarding: int, alighting: int): void {
        call.begin(station, waiting, aboard, boarding, alighting);
    }

    // Where a station's middle is, from the back of the cab.
    function stationX(station: int): real {
        return station * stationGap - rolled - 100;
    }

    // Two stations at most are in sight, so one item shows the even ones in turn and another the odd.
    function stationShown(parity: int): int {
        const leftmost = Math.max(1, Math.ceil((rolled - train.x / zoom - 320) / stationGap));
        return leftmost + (leftmost + parity) % 2;
    }

    onBeatChanged: {
        if (running && !chuffRest.running) {
            chuffRest.start();
            chuffed();
        }
    }

    Timer {
        id: chuffRest

        interval: 250
    }

    Glide {
        id: glide

        target: root.distance
        running: root.running
    }

    Landscape {
        id: landscape

        width: root.width
        height: root.height
        horizon: root.rail - 95 * root.zoom
        travel: root.travel
    }

    Lineside {
        width: root.width
        height: root.height
        zoom: root.zoom
        daylight: landscape.daylight
        rail: root.rail
        travel: root.travel
    }

    Repeater {
        model: 2

        TrainPart {
            required property int index
            readonly property int station: root.stationShown(index)

            name: "race/train/station-" + (1 + (station - 1) % 6)
            smooth: false
            visible: x < root.width
            zoom: root.zoom
            light: landscape.daylight.buildings
            wash: landscape.daylight.buildingWash
            box: Qt.rect(train.x / zoom + root.stationX(station) - 260, root.rail / zoom - 400, 520, 380)

            Art {
                anchors.fill: parent
                name: "race/train/station-lights"
                smooth: false
                visible: opacity > 0
                opacity: landscape.daylight.lamps
            }
        }
    }

    Train {
        id: train

        x: Theme.onAPixel(root.stage.x + root.stage.width - root.ahead - 572 * root.zoom)
        y: root.rail - Math.round(360 * root.zoom)
        zoom: root.zoom
        rolled: root.rolled
        daylight: landscape.daylight
        running: root.running
        pressure: root.momentum / 100
        // The train covers twice its momentum in a second.
        speed: 2 * root.momentum * root.unitsPerRouteUnit * root.zoom
        seated: Math.min(root.aboard, call.seatLimit)
        kinds: call.kinds

        Repeater {
            model: 2

            Platform {
                required property int index

                visible: train.x + x - 410 * zoom < root.width
                x: Theme.onAPixel(root.stationX(station) * zoom)
                zoom: root.zoom
                daylight: landscape.daylight
                station: root.stationShown(index)
                waiting: station === root.nextStation ? root.waiting : station === call.station ? call.leftBehind : 0
            }
        }

        StationCall {
            id: call

            zoom: root.zoom
            light: landscape.daylight.cast
            running: root.running
            platformX: root.stationX(station)
            inSight: station < root.nextStation && platformX > -train.x / zoom - 410
        }
    }

    // Nearly all of this band moves in every frame.
    RepaintArea {
        readonly property real travel: root.travel

        y: root.rail - Math.round(400 * root.zoom)
        width: root.width
        height: Math.round(476 * root.zoom)
        onTravelChanged: update()
    }
}
