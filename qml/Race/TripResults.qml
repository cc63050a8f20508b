pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// The end of a trip that is not a race: a placement, a Learn or a Prove it.
Item {
    id: root

    required property int kind
    required property bool won
    required property string emblem
    required property string topic

    height: Math.round(36 * Theme.unit)

    Art {
        anchors.centerIn: prize
        width: Math.round(1.1 * root.height)
        height: width
        visible: root.won
        name: "common/rays"
        light: Theme.sun
    }

    Art {
        id: prize

        objectName: "tripPrize"
        anchors.centerIn: parent
        width: Math.round(0.72 * root.height)
        height: width
        name: "railway/icons/" + (root.kind === TripModel.Placement ? "map" : root.kind === TripModel.Prove && root.won ? "prove" : "learn")

        NumberAnimation on scale {
            running: !Theme.calm
            from: 0.2
            to: 1
            duration: 800
            easing.type: Easing.InOutBack
        }
    }

    Runner {
        x: Math.round(0.17 * root.width - width / 2)
        y: root.height - height
        height: Math.round(0.85 * root.height)
        expression: root.won ? "happy" : "determined"
        pose: root.won ? "cheer" : "stand"
        running: false
    }

    Nameboard {
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(0.31 * root.width)
        height: Math.round(22 * Theme.unit)
        emblem: root.emblem
        text: root.topic
    }
}
