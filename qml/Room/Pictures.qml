pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The four pictures that a device and its board both show, in the same order in every language.
Row {
    id: root

    // With spaces between.
    required property string names
    property real side: Math.round(8 * Theme.unit)

    objectName: "pictures"
    spacing: Math.round(0.08 * side)
    LayoutMirroring.enabled: false

    Repeater {
        model: root.names === "" ? [] : root.names.split(" ")

        Art {
            required property string modelData

            name: "pupils/" + modelData
            width: root.side
            height: width
        }
    }
}
