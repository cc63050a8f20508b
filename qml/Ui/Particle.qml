import QtQuick
import Numberyard.Art

// One member of a Particles pool.
Art {
    id: root

    required property int life
    required property real startScale
    required property real endScale
    required property real fadeFrom
    required property point pull
    required property bool frozen

    // Not points, each reading of which leaves garbage to collect.
    property real fromX
    property real fromY
    property real speedX
    property real speedY
    // Fixed at launch, so that a change of wind does not move what is already in the air.
    property real pullX
    property real pullY
    property real twist: 0
    property real age: 1
    readonly property real seconds: age * life / 1000

    function fly(from: point, velocity: point, degrees: real): void {
        fromX = from.x;
        fromY = from.y;
        speedX = velocity.x;
        speedY = velocity.y;
        pullX = pull.x;
        pullY = pull.y;
        twist = degrees;
        flight.restart();
    }

    visible: age < 1
    x: fromX + (speedX + pullX * seconds / 2) * seconds - width / 2
    y: fromY + (speedY + pullY * seconds / 2) * seconds - height / 2
    scale: endScale + (startScale - endScale) * (1 - age) * (1 - age)
    rotation: twist * age
    opacity: Math.min(1, (1 - age) / (1 - fadeFrom))

    NumberAnimation {
        id: flight

        target: root
        property: "age"
        from: 0
        to: 1
        duration: root.life
        paused: running && root.frozen
    }
}
