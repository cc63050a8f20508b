import QtQuick
import Numberyard.Art

// A pupil's own toy engine, with them in its cab. Give it a height.
Item {
    id: root

    // An Art name.
    required property string driver
    property int outfit: 0

    width: Math.round(1.3 * height)

    Driver {
        name: root.driver
        outfit: root.outfit
        x: Math.round(0.11 * root.height)
        y: Math.round(0.05 * root.height)
        width: Math.round(0.45 * root.height)
    }

    Art {
        anchors.fill: parent
        name: "railway/engine"
    }
}
