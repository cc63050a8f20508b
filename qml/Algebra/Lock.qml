pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The padlock. Its drawings are 600 x 800, with the recess at 300, 510.
Item {
    id: root

    required property string level
    required property int segments
    required property int opened
    required property int stage
    property bool unlocked: false
    property bool lively: !Theme.calm

    readonly property real grain: height / 800
    readonly property point recess: Qt.point(300 * grain, 510 * grain)
    property real lift: unlocked ? 1 : 0

    // The middle of a segment.
    function spotOf(segment: int): point {
        const angle = 2 * Math.PI * (segment + 0.5) / segments;
        return Qt.point(recess.x + 194 * grain * Math.sin(angle), recess.y - 194 * grain * Math.cos(angle));
    }

    width: Math.round(0.75 * height)

    Behavior on lift {
        enabled: root.lively

        NumberAnimation {
            duration: 550
            easing.type: Easing.InOutBack
            easing.overshoot: 2.6
        }
    }

    Art {
        name: "algebra/lock/shackle-" + root.level
        y: Math.round(-70 * root.grain * root.lift)
        width: root.width
        height: root.height
        transform: Rotation {
            origin.x: 180 * root.grain
            origin.y: 240 * root.grain
            angle: -6 * root.lift
        }
    }

    Art {
        name: "algebra/lock/body-" + root.level
        anchors.fill: parent
    }

    Mechanism {
        x: Math.round(root.recess.x - width / 2)
        y: Math.round(root.recess.y - width / 2)
        width: Math.round(340 * root.grain)
        height: width
        stage: root.stage
        lively: root.lively
        rest: root.opened + (root.unlocked ? 5 : 0)
        turns: rest

        Behavior on turns {
            enabled: root.lively

            NumberAnimation {
                duration: root.unlocked ? 2800 : 900
                easing.type: Easing.InOutBack
            }
        }
    }

    Repeater {
        model: root.segments

        Segment {
            x: Math.round(root.recess.x - width / 2)
            y: Math.round(root.recess.y - width / 2)
            width: Math.round(460 * root.grain)
            height: width
            count: Math.max(1, root.segments)
            open: index < root.opened
            level: root.level
            lively: root.lively
        }
    }
}
