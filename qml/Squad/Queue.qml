pragma ComponentBehavior: Bound
import QtQuick

// One side's fighters in a bout: the one in front, with its last pick, and the whole squad in two ranks behind.
Item {
    id: root

    required property string side
    required property string pose
    required property int squad
    required property int standing

    readonly property int small: Math.min(0.46 * height, (width - front.width) / (Math.ceil(squad / 2) * 0.72 + 0.28))

    // Red faces right, from the right end of its space.
    function placed(x: real, breadth: real): int {
        return side === "red" ? width - x - breadth : x;
    }

    objectName: "queue-" + side
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("%1: %2 left").arg(Names.of(side)).arg(standing)

    Repeater {
        model: root.squad

        Pose {
            required property int index

            x: root.placed(front.width + Math.floor(index / 2) * 0.72 * root.small, width)
            y: root.height - Math.round((index % 2 === 0 ? 1.9 : 1) * root.small)
            width: Math.max(1, root.small)
            side: root.side
            pose: index < root.standing ? "idle" : "fallen"
        }
    }

    Pose {
        id: front

        objectName: "front-" + root.side
        x: root.placed(0, width)
        y: root.height - height
        width: Math.max(1, Math.round(Math.min(root.height, 0.42 * root.width)))
        side: root.side
        pose: root.pose
        Accessible.role: Accessible.Graphic
        Accessible.name: `${Names.of(side)}: ${Names.of(pose)}`
    }
}
