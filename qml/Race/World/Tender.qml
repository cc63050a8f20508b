pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The coal wagon, with the fireman on its footplate and the coal and sparks that he sends flying.
Item {
    id: root

    required property real zoom
    required property real rolled
    required property color light
    required property bool running

    // The coal has reached the fire.
    signal fed

    function stoke(): void {
        fireman.shovel();
        coal.burst(110 * zoom, 160 * zoom, 3, 420 * zoom, 70);
    }

    TrainPart {
        name: "race/train/tender"
        smooth: false
        zoom: root.zoom
        light: root.light
        box: Qt.rect(0, 0, 260, 360)
    }

    Repeater {
        model: 2

        TrainWheel {
            required property int index

            zoom: root.zoom
            light: root.light
            rolled: root.rolled
            axle: 66 + index * 128
        }
    }

    Fireman {
        id: fireman

        x: Math.round(124 * root.zoom)
        y: Math.round(108 * root.zoom)
        zoom: root.zoom
        light: root.light
        running: root.running
        onThrown: {
            for (let i = 0; i < 4; ++i)
                coal.launch(245 * root.zoom, 225 * root.zoom, (40 + 25 * i) * root.zoom, (-390 + 50 * i) * root.zoom);
            sparks.burst(272 * root.zoom, 220 * root.zoom, 7, 520 * root.zoom, 130);
            root.fed();
        }
    }

    Particles {
        id: coal

        pictures: ["race/train/coal"]
        count: 8
        size: Math.round(22 * root.zoom)
        life: 450
        fadeFrom: 0.8
        spin: 300
        gravity: 1500 * root.zoom
        running: root.running
    }

    Particles {
        id: sparks

        pictures: ["race/train/spark"]
        count: 8
        size: Math.round(24 * root.zoom)
        life: 550
        endScale: 0.5
        spin: 180
        gravity: 700 * root.zoom
        running: root.running
    }
}
