pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Art

// Three stars, of which some are won.
Row {
    id: root

    required property int won
    // In theme units.
    required property real size

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Stars: %1 of 3").arg(won)

    Repeater {
        model: 3

        Art {
            required property int index

            width: Math.round(root.size * Theme.unit)
            height: width
            name: index < root.won ? "common/medals/star" : "common/medals/star-empty"
        }
    }
}
