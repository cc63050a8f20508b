import QtQuick

// Calls back once a frame. Unlike FrameAnimation it keeps the animations' time and not the wall's,
// so motion stays in step with them, and a test can drive it.
Item {
    id: root

    property bool running: false
    property real seconds
    property real before: 0

    signal ticked(real elapsed)

    visible: false
    onSecondsChanged: {
        const elapsed = seconds - before;
        before = seconds;
        if (elapsed > 0)
            ticked(Math.min(elapsed, 0.1));
    }

    NumberAnimation on seconds {
        running: root.running
        from: 0
        to: 3600
        duration: 3600000
        loops: Animation.Infinite
    }
}
