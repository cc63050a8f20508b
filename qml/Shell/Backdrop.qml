import QtQuick
import Numberyard.Ui

// The yard behind home and the pupil picker.
Item {
    id: root

    anchors.fill: parent

    Art {
        name: "common/doodles"
        tiled: true
        smooth: false
        width: root.width
        height: Math.min(root.height - yard.height, Math.round(85 * Theme.unit))
    }

    Art {
        id: yard

        name: "common/yard"
        tiled: true
        smooth: false
        y: root.height - height
        width: root.width
        height: Math.round(26 * Theme.unit)
    }
}
