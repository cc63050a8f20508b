import QtQuick
import Numberyard.Ui

// The sparkle of a right answer and the confetti of a finish or a lap.
Item {
    id: root

    property bool running: true

    function sparkle(at: point): void {
        stars.burst(at.x, at.y, 6, 52 * Theme.unit, 280);
    }

    function confetti(at: point): void {
        paper.burst(at.x, at.y, 22, 55 * Theme.unit, 130);
    }

    Particles {
        id: stars

        pictures: ["common/effects/star"]
        lights: ["#ffb01f", "white"]
        count: 12
        size: 3.6 * Theme.unit
        life: 500
        endScale: 0.5
        spin: 120
        gravity: 50 * Theme.unit
        running: root.running
    }

    Particles {
        id: paper

        pictures: ["common/effects/confetti", "common/effects/confetti", "common/effects/star"]
        lights: [Theme.sun, Theme.magenta, Theme.sky, "white", Theme.teal]
        count: 44
        size: 2.4 * Theme.unit
        life: 1200
        spin: 540
        gravity: 85 * Theme.unit
        running: root.running
    }
}
