pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The black ground, and the brass walls between the panels.
Rectangle {
    id: root

    required property Floor layout

    readonly property list<int> uprights: layout.uprights
    readonly property list<int> levels: layout.levels

    color: Phosphor.black

    Repeater {
        model: root.uprights.length

        Column {
            required property int index

            x: root.uprights[index] ?? 0

            Repeater {
                model: 3

                Art {
                    name: "algebra/wall"
                    smooth: false
                    width: root.layout.wall
                    height: Math.ceil(root.layout.b.height / 3)
                }
            }
        }
    }

    Repeater {
        model: root.levels.length

        Art {
            required property int index

            name: "algebra/wall-level"
            tiled: true
            smooth: false
            y: root.levels[index] ?? 0
            width: root.width
            height: root.layout.wall
        }
    }
}
