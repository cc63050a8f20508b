import QtQuick
import Numberyard.Ui

// The steam from the funnel and the whistle, in the engine's coordinates.
Item {
    id: root

    required property real zoom
    required property color light
    required property bool running
    // 0..1.
    required property real pressure
    // Pixels per second.
    required property real speed

    property int jetsLeft: 0

    function belch(): void {
        for (let i = 0; i < 3; ++i)
            billows.launch(442 * zoom, 10 * zoom, (70 - 90 * i) * zoom - 0.2 * speed, (i === 1 ? -190 : -120) * zoom);
    }

    function whistle(): void {
        jetsLeft = 12;
    }

    Particles {
        id: puffs

        pictures: ["race/train/puff-a", "race/train/puff-b"]
        lights: [root.light]
        count: 16
        size: Math.round(124 * root.zoom)
        life: 1400
        startScale: 0.4
        fadeFrom: 0.62
        spin: 50
        gravity: 125 * root.zoom
        wind: -0.5 * root.speed
        running: root.running
    }

    Particles {
        id: billows

        pictures: puffs.pictures
        lights: puffs.lights
        count: 6
        size: Math.round(150 * root.zoom)
        life: 900
        startScale: 0.35
        spin: 60
        gravity: 140 * root.zoom
        wind: -0.9 * root.speed
        running: root.running
    }

    Particles {
        id: jet

        pictures: puffs.pictures
        lights: puffs.lights
        count: 10
        size: Math.round(58 * root.zoom)
        life: 420
        startScale: 0.2
        spin: 90
        wind: -root.speed
        running: root.running
    }

    Timer {
        // Read at each puff: a binding would restart the wait whenever the pressure moved.
        interval: 100
        repeat: true
        running: root.running
        onTriggered: {
            const lift = 95 - 15 * root.pressure + 60 * puffs.scatter(1);
            puffs.launch(442 * root.zoom, 14 * root.zoom, -0.5 * root.speed, -lift * root.zoom);
            interval = 90 + 420 * (1 - root.pressure) ** 2;
        }
    }

    Timer {
        interval: 45
        repeat: true
        running: root.running && root.jetsLeft > 0
        onTriggered: {
            root.jetsLeft -= 1;
            jet.launch(197 * root.zoom, 72 * root.zoom, (50 + 90 * jet.scatter(1)) * root.zoom, -380 * root.zoom);
        }
    }
}
