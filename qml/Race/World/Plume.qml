pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// A pool of large puffs. Unlike Particles they stop swelling early: a picture at its own size is far cheaper to draw.
Item {
    id: root

    required property int count
    required property int size
    required property color light
    // Pixels per second squared.
    required property point pull
    required property bool running

    property int launched: 0

    // Speeds are in pixels per second.
    function launch(speedX: real, speedY: real): void {
        launched += 1;
        const puff = pool.itemAt(launched % count) as Particle;
        if (puff)
            puff.fly(Qt.point(0, 0), Qt.point(speedX, speedY), 0);
    }

    Repeater {
        id: pool

        model: root.count

        Particle {
            required property int index

            name: index % 2 ? "race/train/puff-a" : "race/train/puff-b"
            light: root.light
            width: Math.round(root.size * (1 - 0.09 * (index % 3)))
            height: width
            life: 1300
            startScale: 0.42
            endScale: 1
            scale: Math.min(endScale, startScale + 2 * age)
            smooth: scale < 1
            fadeFrom: 0.65
            pull: root.pull
            frozen: !root.running
        }
    }
}
