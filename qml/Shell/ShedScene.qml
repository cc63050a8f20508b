pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// The pupil's stations along the hills, and their train before them, on as many tracks as it needs.
Item {
    id: root

    required property RailwayModel railway
    required property string picture
    // The part that the keys leave free.
    required property rect stage
    // With the shadow of the next of each, while there is one to earn.
    readonly property int carriages: Math.min(12, railway.carriages + 1)
    readonly property int stations: Math.min(8, railway.stations + 1)
    // In carriages; the engine is as long as one and a half.
    readonly property real length: carriages + 1.5
    readonly property int tracks: Math.min(Theme.portrait ? 3 : 2, Math.ceil(length / (Theme.portrait ? 4 : 7)))
    readonly property int perTrack: Math.ceil((carriages + 2) / tracks)
    readonly property int stationRows: Theme.portrait && stations > 4 ? 2 : 1
    readonly property int perRow: Math.max(Theme.portrait ? 2 : 3, Math.ceil(stations / stationRows))
    readonly property int stationWidth: Math.min(stage.width / perRow, 0.4 * stage.height / stationRows * 260 / 240)
    readonly property int stationHeight: stationWidth * 240 / 260
    readonly property int horizon: stage.y + 0.4 * stage.height - (stationRows - 1) * stationHeight
    readonly property real trackPitch: 0.6 * stage.height / tracks
    // Pixels to one of the drawings' units.
    readonly property real zoom: Math.min(stage.width / (180 * perTrack), trackPitch / 232)
    // The share of the window's width that the train has still to come.
    property real toCome: 0

    function railAt(track: int): int {
        return Math.round(stage.bottom - 24 * zoom - track * trackPitch - (trackPitch - 232 * zoom) / 2);
    }

    function arrive(): void {
        if (!Theme.calm)
            arrival.restart();
    }

    Rectangle {
        width: root.width
        height: root.horizon
        color: "#bfe6fb"
    }

    Art {
        name: "railway/hills"
        tiled: true
        y: root.horizon - height
        width: root.width
        height: Math.round(30 * Theme.unit)
    }

    Rectangle {
        y: root.horizon
        width: root.width
        height: root.height - y
        color: "#9bdc7c"
    }

    Art {
        name: "railway/meadow"
        tiled: true
        y: root.horizon + Math.round(2 * Theme.unit)
        width: root.width
        height: root.height - y
    }

    Repeater {
        model: root.stations

        Art {
            required property int index
            readonly property bool earned: index < root.railway.stations
            readonly property int row: index / root.perRow
            readonly property int inRow: Math.min(root.perRow, root.stations - row * root.perRow)

            objectName: earned ? "station" : ""
            wash: earned ? "transparent" : Theme.ink
            opacity: earned ? 1 : 0.18
            name: "railway/station-" + (index + 1)
            x: Math.round(root.stage.x + (index % root.perRow + 0.5) * root.stage.width / inRow - width / 2)
            y: root.horizon + Math.round(Theme.unit) + (row - 1) * height
            width: root.stationWidth
            height: root.stationHeight
        }
    }

    Repeater {
        model: root.tracks

        Art {
            required property int index

            name: "railway/track"
            tiled: true
            y: root.railAt(index) - Math.round(2 * root.zoom)
            width: root.width
            height: Math.round(24 * root.zoom)
        }
    }

    Item {
        id: train

        readonly property int carriage: 180 * root.zoom
        // Where the first carriage of a track ends, which on the engine's track is two places on.
        readonly property int front: (root.width + (root.tracks > 1 ? root.perTrack : root.length + 1) * carriage) / 2

        x: -Math.round(root.toCome * root.width)

        Repeater {
            model: root.carriages

            Art {
                required property int index
                readonly property bool earned: index < root.railway.carriages
                readonly property int place: index + 2

                objectName: earned ? "carriage" : ""
                wash: earned ? "transparent" : Theme.ink
                opacity: earned ? 1 : 0.18
                name: "railway/carriage-" + (index + 1)
                x: train.front - (place % root.perTrack + 1) * width
                y: root.railAt(Math.floor(place / root.perTrack)) - height
                width: train.carriage
                height: engine.height
            }
        }

        Engine {
            id: engine

            objectName: "driver"
            x: train.front - 2 * train.carriage
            y: root.railAt(0) - height
            height: Math.round(200 * root.zoom)
            driver: root.picture
            outfit: root.railway.outfit
        }
    }

    NumberAnimation {
        id: arrival

        target: root
        property: "toCome"
        from: 1
        to: 0
        duration: 1800
        easing.type: Easing.OutBack
        easing.overshoot: 0.5
    }
}
