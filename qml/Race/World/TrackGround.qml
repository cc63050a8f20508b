pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// Three lanes with their lines, distances and finish flags. The item covers the lanes alone.
Item {
    id: root

    // Where the start and finish lines meet the near edge.
    required property real startX
    required property real finishX
    // How far to the right a line has leant by the far edge.
    required property real slant
    // Right answers from start to finish.
    required property int goal
    property bool grassy: true

    // A line is drawn 270 wide: it leans by 210, and its foot is centred on 30.
    readonly property real lineWidth: slant * 270 / 210
    readonly property real lineFoot: slant * 30 / 210

    Art {
        name: "race/track/surface"
        tiled: true
        y: -Math.round(root.height * 0.05)
        width: root.width
        height: root.height - 2 * y
    }

    Art {
        visible: root.grassy
        name: "race/track/tufts"
        tiled: true
        y: Math.round(root.height * 1.05)
        width: root.width
        height: Math.round(15 * Theme.unit)
    }

    Repeater {
        model: 5

        Art {
            required property int index

            name: "race/track/" + (index === 0 ? "start" : index === 4 ? "finish" : "mark")
            x: Math.round(root.startX + (root.finishX - root.startX) * index / 4 - root.lineFoot)
            width: Math.round(root.lineWidth)
            height: root.height
        }
    }

    // They are painted in the pupil's lane, since the question's card would hide a sign beside the track.
    Repeater {
        model: 3

        Plate {
            id: roundel

            required property int index
            readonly property real share: (index + 1) / 4

            x: Math.round(root.startX + (root.finishX - root.startX) * share + root.slant / 6 - width / 2)
            y: Math.round(5 / 6 * root.height - height / 2)
            width: Math.round(1.35 * height)
            height: Math.round(Math.min(0.19 * root.height, 0.15 * Math.abs(root.finishX - root.startX)))
            radius: height / 2
            color: "#fbe9c8"
            edgeColor: "white"
            edgeWidth: Math.max(1, Math.round(0.07 * height))

            Label {
                anchors.centerIn: parent
                text: Math.round(root.goal * roundel.share)
                color: "#7a4a1e"
                font.pixelSize: Math.max(1, Math.round(0.6 * roundel.height))
                Accessible.ignored: true
            }
        }
    }

    Art {
        name: "race/track/flags"
        x: Math.round(root.finishX + root.slant - width / 2)
        y: -height
        width: Math.round(Math.max(root.slant, 14 * Theme.unit))
        height: Math.round(width * 0.95)
    }
}
