import QtQuick
import Numberyard.Art

// The ceremony of a results card: the medal drops in over turning rays, and then all is still.
Item {
    id: root

    // "gold", "silver", "bronze", or "none" for a rosette.
    required property string medal

    Accessible.role: Accessible.Graphic
    Accessible.name: ({
            gold: qsTr("Gold medal"),
            silver: qsTr("Silver medal"),
            bronze: qsTr("Bronze medal")
        })[medal] ?? qsTr("Rosette")

    Art {
        id: rays

        anchors.centerIn: parent
        width: Math.round(1.15 * root.height)
        height: width
        name: "common/rays"
        light: Theme.sun
    }

    Art {
        id: prize

        objectName: "medal"
        anchors.centerIn: parent
        width: Math.round(height / 1.3)
        height: Math.round(0.9 * root.height)
        name: "common/medals/" + (root.medal === "none" ? "effort" : root.medal)
        transformOrigin: Item.Top
    }

    ParallelAnimation {
        running: !Theme.calm

        RotationAnimation {
            target: rays
            to: 90
            duration: 3500
            easing.type: Easing.OutQuad
        }

        NumberAnimation {
            target: prize
            property: "scale"
            from: 0.2
            to: 1
            duration: 800
            easing.type: Easing.InOutBack
        }

        RotationAnimation {
            target: prize
            from: -35
            to: 0
            duration: 2600
            easing.type: Easing.OutElastic
            easing.period: 0.35
        }
    }
}
