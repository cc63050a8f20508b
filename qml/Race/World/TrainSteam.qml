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
        billows.launch(40 * zoom - 0.2 * speed, -210 * zoom);
        billows.launch(-70 * zoom - 0.3 * speed, -140 * zoom);
    }

    function whistle(): void {
        jetsLeft = 12;
    }

    Plume {
        id: puffs

        objectName: "steam"
        x: Math.round(442 * root.zoom)
        y: Math.round(14 * root.zoom)
        count: 13
        size: 116 * root.zoom
        light: root.light
        pull: Qt.point(-0.5 * root.speed, 125 * root.zoom)
        running: root.running
    }

    Plume {
        id: billows

        x: puffs.x
        y: puffs.y
        count: 4
        size: 156 * root.zoom
        light: root.light
        pull: puffs.pull
        running: root.running
    }

    Particles {
        id: jet

        pictures: ["race/train/puff-a", "race/train/puff-b"]
        lights: [root.light]
        count: 10
        size: Math.round(58 * root.zoom)
        life: 420
        startScale: 0.2
        wind: -root.speed
        running: root.running
    }

    Timer {
        // Set at each puff: a binding would restart the wait whenever the pressure moved.
        interval: 100
        repeat: true
        running: root.running
        onTriggered: {
            const lift = 95 - 15 * root.pressure + 60 * (puffs.launched * 0.618 % 1);
            puffs.launch(-0.5 * root.speed, -lift * root.zoom);
            interval = (105 + 390 * (1 - root.pressure) ** 2) / Math.max(0.3, Theme.effects);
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
