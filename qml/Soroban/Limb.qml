import QtQuick
import Numberyard.Ui

// A part of the tutor, turned about a joint. The parts share a canvas of 400 x 480.
Art {
    id: root

    required property string part
    required property point joint
    property real angle: 0

    anchors.fill: parent
    name: "soroban/tutor/" + part
    transform: Rotation {
        origin.x: root.joint.x * root.width / 400
        origin.y: root.joint.y * root.height / 480
        angle: root.angle
    }

    Behavior on angle {
        NumberAnimation {
            duration: Theme.beat
            easing.type: Theme.calm ? Easing.OutCubic : Easing.OutBack
        }
    }
}
