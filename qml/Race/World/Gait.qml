import QtQuick
import Numberyard.Ui

// The clock and the joint angles of a Runner: standing, running and cheering, blended.
// Angles are degrees clockwise, so a limb swings forwards when negative. A side is 1 (near) or -1 (far).
Item {
    id: root

    required property string pose
    required property bool running
    required property real effort
    // Strides a second, relative to the others, so that runners fall out of step.
    property real tempo: 1

    property real phase: 1
    property real run: 0
    property real cheer: 0
    property real drive: 0
    readonly property real stand: 1 - run - cheer

    // In units of the drawings.
    readonly property real rise: run * ((5 - 2 * drive) * Math.abs(Math.sin(phase - 0.2)) - 1) + cheer * 20 * Math.max(0, Math.sin(phase))
    readonly property real crouch: cheer * Math.max(0, -Math.sin(phase))
    readonly property real lean: run * (3 + 11 * drive + 1.2 * Math.sin(2 * phase)) - cheer * 3
    readonly property real nod: run * (1.8 * Math.sin(2 * phase - 1) - 2 - 6 * drive) + cheer * (3 * Math.cos(phase) - 5) + stand * Math.sin(phase)
    // What hangs loose lags behind the body.
    readonly property real trail: run * (Math.sin(2 * phase - 2) * (0.6 + 0.3 * drive) - 0.7 * drive) + cheer * Math.cos(phase) + stand * 0.4 * Math.sin(phase - 1)

    function hip(side: real): real {
        return run * (-14 - (26 + 32 * drive) * side * Math.sin(phase)) + (stand + cheer) * 5 * side + cheer * side * rise * 0.7 - 32 * crouch;
    }

    // The heel tucks up while the leg swings forwards.
    function knee(side: real): real {
        const tuck = (1 + side * Math.cos(phase + 0.5)) / 2;
        return run * (14 + (70 + 30 * drive) * tuck * tuck) - (stand + cheer) * 5 * side + cheer * rise + 50 * crouch;
    }

    function shoulder(side: real): real {
        return run * (8 + (34 + 30 * drive) * side * Math.sin(phase)) + stand * 16 * side + cheer * side * (102 + 8 * Math.sin(phase));
    }

    function elbow(side: real): real {
        return run * (16 * side * Math.sin(phase) - 78) - stand * 22 + cheer * side * (26 + 12 * Math.sin(phase - 1));
    }

    // Moves `share` of the way to the pose that is asked for.
    function blend(share: real): void {
        run += share * ((pose === "run" ? 1 : 0) - run);
        cheer += share * ((pose === "cheer" ? 1 : 0) - cheer);
        drive += share * (Math.max(0, Math.min(1, effort)) - drive);
    }

    function step(seconds: real): void {
        blend(1 - Math.exp(-12 * seconds));
        const rate = tempo * (run * (1.5 + 1.3 * drive) + cheer * 1.6 + stand * 0.4);
        phase = (phase + 2 * Math.PI * rate * seconds) % (2 * Math.PI);
    }

    visible: false
    onPoseChanged: {
        if (!running)
            blend(1);
    }
    Component.onCompleted: blend(1)

    FrameClock {
        running: root.running
        onTicked: elapsed => root.step(elapsed)
    }
}
