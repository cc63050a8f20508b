pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Abacus
import Numberyard.Ui

// A question's first number, as counters or beads.
Item {
    id: root

    // "frame" or "beads".
    required property string display
    required property int number
    // How many boxes the frame has.
    required property int whole
    // The most that it may take.
    required property real room

    width: display === "frame" ? frame.width : beads.width

    TenFrame {
        id: frame

        objectName: "shownFrame"
        visible: root.display === "frame"
        anchors.verticalCenter: parent.verticalCenter
        cell: Math.floor(Math.min(0.36 * root.height, root.room / 5))
        whole: root.whole
        shown: root.number
    }

    Lazy {
        id: beads

        active: root.display === "beads"
        anchors.verticalCenter: parent.verticalCenter
        sourceComponent: Abacus {
            objectName: "shownBeads"
            roomWidth: Math.min(0.6 * root.height, root.room)
            roomHeight: root.height
            rods: root.number > 9 ? 2 : 1
            value: root.number
            // Which fades the resting beads, so that those that count stand out.
            disabled: [0, 1].map(place => ({
                        place: place
                    }))
            animated: false
        }
    }
}
