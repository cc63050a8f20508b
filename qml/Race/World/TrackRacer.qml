import QtQuick
import Numberyard.Ui

// A Runner who glides along one lane and cheers at the end of it.
Runner {
    id: root

    // From 0.02 at the start to 0.98 at the finish.
    required property real place
    required property bool racing
    // Where the feet stand at the start, and the pixels from there to the finish.
    required property point origin
    required property real length

    // From 0 to 1.
    readonly property real covered: (glide.value - 2) / 96
    readonly property bool finished: place > 0.979 && covered > 0.985
    readonly property point headInScene: Qt.point(x + head.x, y + head.y)

    x: origin.x + covered * length - width / 2
    y: origin.y - height
    pose: finished ? "cheer" : racing || glide.velocity > 1.5 ? "run" : "stand"
    effort: Math.min(1, 0.1 + Math.max(0, glide.velocity) / 5)

    // In hundredths, since Glide comes to rest within a fixed distance.
    Glide {
        id: glide

        target: 100 * Math.max(0.02, Math.min(0.98, root.place))
        running: root.running
    }
}
