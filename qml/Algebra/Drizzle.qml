pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// One depth of the rain behind the menus.
Item {
    id: root

    required property real seconds
    // In theme units, and units a second.
    required property real breadth
    required property real spacing
    required property real speed
    required property color light
    // The share of the width, in the middle, that it leaves clear.
    required property real clearing

    readonly property int strips: 2 * Math.max(1, Math.round((1 - clearing) * root.width / (2 * spacing * Theme.unit)))

    Repeater {
        model: root.strips

        Art {
            required property int index
            readonly property real scatter: (index * 0.618034 + root.speed * 0.37) % 1
            readonly property real share: (index + 0.5) / root.strips * (1 - root.clearing) + (2 * index < root.strips ? 0 : root.clearing)
            readonly property real fall: root.height + height

            name: "algebra/rain/strip-" + (1 + (3 * index) % 5)
            light: root.light
            smooth: false
            x: Math.round(share * root.width - width / 2)
            y: Theme.onAPixel((scatter * fall + root.seconds * root.speed * (0.75 + 0.5 * (7 * scatter % 1)) * Theme.unit) % fall) - height
            width: Math.round(root.breadth * Theme.unit)
            height: Math.round(11.25 * width)
        }
    }
}
