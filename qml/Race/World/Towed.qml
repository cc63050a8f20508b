pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Ui

// The newest carriages that the pupil has earned, in a row that ends at this item's origin.
Item {
    id: root

    // The height of each.
    required property real size
    property int most: 3
    property color light: "white"
    readonly property int count: Math.min(most, Cast.carriages)
    readonly property int length: count * Math.round(0.9 * size)

    Repeater {
        model: root.count

        Art {
            required property int index

            objectName: "ownCarriage"
            name: "railway/carriage-" + Math.max(1, Cast.carriages - index)
            light: root.light
            x: -(index + 1) * width
            y: -height
            width: Math.round(0.9 * root.size)
            height: Math.round(root.size)
        }
    }
}
