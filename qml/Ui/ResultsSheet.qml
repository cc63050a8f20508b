import QtQuick
import Numberyard.Loading

// The results card of every game. It lets the last moment of play be seen, then arrives in confetti.
Sheet {
    id: root

    property bool wanted: false
    property bool celebrating: false
    // In milliseconds.
    property int delay: 1100
    // True from the end of play until the card arrives.
    readonly property bool waiting: wanted && !open

    objectName: "resultsSheet"
    onWantedChanged: open = false

    Timer {
        interval: root.delay
        running: root.waiting
        onTriggered: root.open = true
    }

    Timer {
        interval: 450
        // Help hides the card, and its confetti with it.
        running: root.open && root.visible && root.celebrating && !Theme.calm
        onTriggered: {
            const speed = 120 * Theme.unit;
            for (const side of [0.12, 0.88])
                (confetti.item as Particles).burst(side * root.width, 0.8 * root.height, 20, speed, 50);
        }
    }

    Lazy {
        id: confetti

        active: root.visible
        sourceComponent: Particles {
            pictures: ["common/effects/confetti", "common/effects/star", "common/effects/confetti"]
            lights: [Theme.sun, Theme.magenta, Theme.sky, Theme.leaf, Theme.orange]
            count: 40
            life: 2400
            gravity: 95 * Theme.unit
            spin: 720
        }
    }
}
