pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The whole train. Its origin is the back of the cab, 360 units of the drawings above the rail.
Item {
    id: root

    required property real zoom
    required property real rolled
    required property Daylight daylight
    required property bool running
    required property real pressure
    // Pixels per second.
    required property real speed
    required property int seated
    required property list<int> kinds

    readonly property real turns: engine.turns
    property real flare: 0

    function stoke(): void {
        tender.stoke();
    }

    function whistle(): void {
        steam.whistle();
    }

    TrainSteam {
        id: steam

        zoom: root.zoom
        light: root.daylight.steam
        running: root.running
        pressure: root.pressure
        speed: root.speed
    }

    Repeater {
        model: 2

        Carriage {
            x: Math.round((-604 - 346 * index) * root.zoom) - own.length
            zoom: root.zoom
            rolled: root.rolled
            daylight: root.daylight
            seated: root.seated
            kinds: root.kinds
        }
    }

    Towed {
        id: own

        x: Math.round(-254 * root.zoom)
        y: Math.round(360 * root.zoom)
        size: 250 * root.zoom
        most: 1
        light: root.daylight.cast
    }

    Locomotive {
        id: engine

        zoom: root.zoom
        rolled: root.rolled
        daylight: root.daylight
        flare: root.flare
    }

    Tender {
        id: tender

        x: Math.round(-258 * root.zoom)
        zoom: root.zoom
        rolled: root.rolled
        light: root.daylight.cast
        running: root.running
        onFed: {
            steam.belch();
            if (!Theme.calm)
                blaze.restart();
        }
    }

    SequentialAnimation {
        id: blaze

        paused: running && !root.running

        NumberAnimation { target: root; property: "flare"; to: 1; duration: 110 }
        NumberAnimation { target: root; property: "flare"; to: 0; duration: 550; easing.type: Easing.InQuad }
    }
}
