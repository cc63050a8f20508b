pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Art

// A little school with a pupil at each window, for a screen that has nobody on it yet.
Art {
    id: root

    name: "common/schoolhouse"
    width: 2 * height

    Repeater {
        model: ["fox", "owl", "frog"]

        Art {
            required property int index
            required property string modelData

            name: "pupils/" + modelData
            x: Math.round((0.3125 + 0.1875 * index) * root.width - width / 2)
            y: Math.round(0.81 * root.height - height)
            width: Math.round(0.25 * root.height)
            height: width
        }
    }
}
