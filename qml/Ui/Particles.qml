pragma ComponentBehavior: Bound
import QtQuick

// A fixed pool of short-lived pictures: steam, dust, confetti. The oldest is reused first.
Item {
    id: root

    // Art names, dealt round the pool; likewise the colours that multiply them.
    property list<string> pictures
    property list<color> lights: ["white"]
    property int count: 16
    property real size: 4 * Theme.unit
    property int life: 1000
    property real startScale: 1
    property real endScale: 1
    // The share of its life after which a particle fades.
    property real fadeFrom: 0.6
    // Degrees in a life, at most.
    property real spin: 0
    // Pixels per second squared.
    property real gravity: 0
    property real wind: 0
    property bool running: true

    property int launched: 0
    property real allowance: 0

    // Evenly scattered in 0..1. A fixed sequence keeps pictures of a scene repeatable.
    function scatter(salt: real): real {
        return (launched * 0.618034 * (1 + salt) + salt * 0.414214) % 1;
    }

    // Speeds are in pixels per second.
    function launch(fromX: real, fromY: real, speedX: real, speedY: real): void {
        launched += 1;
        allowance += Theme.effects;
        if (allowance < 1)
            return;
        allowance -= 1;
        const particle = pool.itemAt(launched % count) as Particle;
        if (particle)
            particle.fly(Qt.point(fromX, fromY), Qt.point(speedX, speedY), spin * (2 * scatter(3) - 1));
    }

    // Throws `amount` particles upwards in a fan of `spread` degrees.
    function burst(fromX: real, fromY: real, amount: int, speed: real, spread: real): void {
        for (let i = 0; i < amount; ++i) {
            const angle = ((i + 0.5) / amount - 0.5) * spread * Math.PI / 180;
            const pace = speed * (0.5 + 0.5 * scatter(0));
            launch(fromX, fromY, pace * Math.sin(angle), -pace * Math.cos(angle));
        }
    }

    Repeater {
        id: pool

        model: root.count

        Particle {
            required property int index

            name: root.pictures[index % root.pictures.length] ?? ""
            light: root.lights[index % root.lights.length] ?? "white"
            width: root.size
            height: root.size
            life: root.life
            startScale: root.startScale
            endScale: root.endScale
            fadeFrom: root.fadeFrom
            pull: Qt.point(root.wind, root.gravity)
            frozen: !root.running
        }
    }
}
