import QtQuick

// Follows a value that moves in steps, as a critically damped spring, and sleeps on arrival.
Item {
    id: root

    property real target: 0
    // Higher follows more closely; lower hides the steps better.
    property real stiffness: 6
    // While false the value stays on the target, so a resumed game opens in place.
    property bool running: true

    property real value: 0
    // Per second.
    property real velocity: 0
    readonly property bool moving: Math.abs(target - value) > 0.002 || Math.abs(velocity) > 0.01

    function settle(): void {
        value = target;
        velocity = 0;
    }

    function follow(seconds: real): void {
        const offset = value - target;
        const pull = (velocity + stiffness * offset) * seconds;
        const fade = Math.exp(-stiffness * seconds);
        velocity = (velocity - stiffness * pull) * fade;
        value = target + (offset + pull) * fade;
    }

    visible: false
    onTargetChanged: {
        if (!running)
            settle();
    }
    Component.onCompleted: settle()

    FrameClock {
        running: root.running && root.moving
        onTicked: elapsed => root.follow(elapsed)
    }
}
