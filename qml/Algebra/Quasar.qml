pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The scene between problems: the lock is swallowed, a disc ignites round it, and two jets break out.
Item {
    id: root

    // From 0 to 5.
    required property real seconds
    required property string answer
    // It burns larger for more stars, and its jets take the level's colour.
    required property int stars
    required property color tint
    // It has two, four or six jets.
    required property int flourish

    readonly property int side: (0.74 + 0.12 * stars) * Math.min(1.02 * width, 1.25 * height)
    readonly property real grown: eased(0.75, 1.1)

    function eased(start: real, length: real): real {
        return Theme.calm ? 1 : 1 - Math.pow(1 - Math.max(0, Math.min(1, (seconds - start) / length)), 3);
    }

    objectName: "quasar"

    Art {
        anchors.centerIn: parent
        name: "algebra/quasar/nebula"
        width: Math.ceil(Math.max(root.width, root.height * 16 / 9))
        height: Math.ceil(width * 9 / 16)
        smooth: false
        opacity: root.eased(0, 0.6)
    }

    Repeater {
        model: [-14, 166, 31, 211, -59, 121].slice(0, 2 + 2 * root.flourish)

        Art {
            id: jet

            required property int modelData

            name: "algebra/quasar/jet"
            wash: Qt.alpha(root.tint, 0.45)
            x: (root.width - width) / 2
            y: root.height / 2 - height
            width: Math.round(height / (5 - root.stars))
            height: Math.round((modelData === -14 || modelData === 166 ? 0.62 : 0.42) * root.height)
            visible: scale > 0
            transformOrigin: Item.Bottom
            rotation: modelData
            scale: root.eased(1.4, 0.7)
        }
    }

    Art {
        anchors.centerIn: parent
        name: "algebra/quasar/swirl"
        width: Math.round(0.52 * root.side)
        height: width
        visible: !Theme.calm
        scale: 0.3 + 0.7 * root.eased(0, 0.8)
        opacity: root.eased(0, 0.5) * (1 - 0.45 * root.grown)
        rotation: -420 * root.eased(0, 5) - 20 * root.seconds
    }

    Art {
        anchors.centerIn: parent
        name: "algebra/quasar/disc"
        width: root.side
        height: width
        visible: scale > 0
        scale: root.grown
    }

    // Matter that falls in along the disc.
    Repeater {
        model: Theme.calm ? 0 : Math.round(22 * Theme.effects)

        Art {
            required property int index
            readonly property real fall: (index * 0.618034 + root.seconds / 3.2) % 1
            readonly property real radius: root.side * root.grown * (0.52 - 0.34 * fall)
            readonly property real angle: 2.4 * index - 7 * fall * fall - 2 * fall
            readonly property point flat: Qt.point(radius * Math.cos(angle), 0.27 * radius * Math.sin(angle))

            name: "algebra/effects/sparkle"
            light: ["white", "#ffe6a0", root.tint][index % 3]
            // The far side passes behind the hole.
            visible: flat.y > 0 || Math.abs(flat.x) > 0.19 * root.side
            x: Math.round(root.width / 2 + 0.97 * flat.x + 0.24 * flat.y - width / 2)
            y: Math.round(root.height / 2 - 0.24 * flat.x + 0.97 * flat.y - width / 2)
            width: Math.round((2.6 + index % 3) * Theme.unit)
            height: width
            opacity: root.grown * Math.sin(Math.PI * fall)
        }
    }

    Art {
        readonly property real spread: root.eased(0.8, 1)

        anchors.centerIn: parent
        name: "algebra/effects/shock"
        light: root.tint
        width: Math.round(0.7 * root.side)
        height: width
        visible: spread > 0 && spread < 1
        scale: 1.5 * spread
        opacity: 1 - spread
    }

    Title {
        x: Theme.margin
        y: root.height - height - Math.round((Theme.lowReach ? 11 : 3) * Theme.unit)
        width: Math.round(Theme.portrait || root.answer.length > 8 ? 0.62 * root.width : 0.42 * root.width)
        visible: root.seconds < 5
        text: root.answer
        color: Phosphor.gold
        size: 17 * Theme.unit
        opacity: root.eased(1.8, 0.6)
    }
}
