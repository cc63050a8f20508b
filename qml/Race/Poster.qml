pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// A picture of the race that has been chosen, 8 wide to 5 high.
Panel {
    id: root

    required property SetUpModel setUp

    radius: 0.05 * width

    Art {
        id: scene

        // One unit of the drawing.
        readonly property real dot: height / 300

        anchors.centerIn: parent
        width: Math.max(0, root.width - 2 * Math.round(Theme.unit))
        height: Math.max(0, root.height - 2 * Math.round(Theme.unit))
        name: "race/cards/" + (root.setUp.players === "solo" ? root.setUp.style : root.setUp.players === "class-train" ? "sprint" : root.setUp.players)

        Repeater {
            model: root.setUp.players === "teams" ? ["fox", "owl"] : []

            Engine {
                required property int index
                required property string modelData

                x: Math.round((scene.width - width) / 2 - 30 * scene.dot)
                y: Math.round((150 + 118 * index) * scene.dot - height)
                height: Math.round(108 * scene.dot)
                driver: "pupils/" + modelData
            }
        }

        Repeater {
            model: root.setUp.players === "whole-class" ? ["cat", "owl", "fox", "frog", "panda"] : []

            Art {
                required property int index
                required property string modelData

                x: Math.round((0.12 + 0.19 * index) * scene.width - width / 2)
                y: Math.round((index % 2 === 0 ? 204 : 194) * scene.dot)
                width: Math.round(90 * scene.dot)
                height: width
                name: "pupils/" + modelData
            }
        }
    }
}
