pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The workshop behind every screen. A win switches it all on.
Item {
    id: root

    property bool lit: false
    // Draws the lit picture ahead of a win, so that the moment itself does not stutter.
    property bool preparing: false
    property real glow: lit ? 1 : 0

    component Picture: Art {
        width: parent.width
        height: parent.height
        tiled: true
        // The window is in the middle of a drawing 2.4 times as wide as it is high.
        scroll: (2.4 * height - width) / 2
        smooth: false
    }

    Behavior on glow {
        NumberAnimation {
            duration: Theme.calm ? 900 : 260
        }
    }

    Timer {
        id: settling

        interval: 600
        running: root.preparing
    }

    Picture {
        name: root.glow < 1 || root.preparing ? "photon/lab/dark" : ""
    }

    Picture {
        objectName: "litLab"
        name: root.lit || (root.preparing && !settling.running) ? "photon/lab/lit" : ""
        opacity: root.glow
    }
}
