import QtQuick
import Numberyard.Ui

// The room that every screen is set in: a garden view, and a desk below it.
Item {
    id: root

    // Where the wall meets the desk.
    required property int horizon

    Art {
        name: "soroban/room/wall"
        width: root.width
        // A wall too low to span the window runs on behind the desk.
        height: Math.max(root.horizon, Math.ceil(root.width / 3))
        tiled: true
        // The garden is in the middle of a drawing three times as wide as it is high.
        scroll: (3 * height - width) / 2
        smooth: false
    }

    Art {
        name: "soroban/room/desk"
        y: root.horizon
        width: root.width
        height: root.height - y
        tiled: true
        smooth: false
    }
}
