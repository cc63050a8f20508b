import QtQuick
import Numberyard.Ui

// Momo, the red panda who teaches. She moves for a moment when there is news, and is then still.
Item {
    id: root

    // "calm", "point", "think", "oops" or "cheer".
    property string pose: "calm"
    // Counts down while she talks.
    property int beats: 0

    readonly property bool cheering: pose === "cheer"
    readonly property int sway: beats === 0 || Theme.calm ? 0 : beats % 4 < 2 ? 1 : -1

    function talk(): void {
        beats = 9;
    }

    function face(): string {
        if (cheering)
            return "happy";
        if (pose === "oops" || pose === "think")
            return pose;
        return beats === 1 ? "blink" : beats > 2 && beats % 2 === 1 ? "talk" : "calm";
    }

    objectName: "tutor"
    width: Math.round(height / 1.2)
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Momo, the tutor")
    onPoseChanged: talk()
    onCheeringChanged: {
        if (cheering && !Theme.calm)
            hop.restart();
    }
    Component.onCompleted: talk()

    Timer {
        interval: 170
        repeat: true
        running: root.beats > 0
        onTriggered: root.beats -= 1
    }

    TapArea {
        anchors.fill: parent
        listed: false
        onTouched: {
            root.talk();
            if (!Theme.calm)
                hop.restart();
        }
    }

    Item {
        id: figure

        width: root.width
        height: root.height

        Limb {
            part: "tail"
            joint: Qt.point(140, 400)
            angle: 8 * root.sway
        }

        Art {
            anchors.fill: parent
            name: "soroban/tutor/body"
        }

        Limb {
            part: "arm-left"
            joint: Qt.point(150, 290)
            angle: root.cheering ? 120 + 8 * root.sway : 0
        }

        Limb {
            part: "arm-right"
            joint: Qt.point(260, 290)
            angle: root.cheering ? -120 - 8 * root.sway : root.pose === "point" || root.pose === "oops" ? -75 + 4 * root.sway : 0
        }

        Limb {
            part: "head"
            joint: Qt.point(205, 265)
            angle: root.pose === "oops" ? -7 : root.pose === "think" ? 6 : 0

            Art {
                anchors.fill: parent
                name: "soroban/tutor/faces/" + root.face()
            }
        }
    }

    SequentialAnimation {
        id: hop

        NumberAnimation {
            target: figure
            property: "y"
            to: -0.09 * root.height
            duration: 180
            easing.type: Easing.OutQuad
        }

        NumberAnimation {
            target: figure
            property: "y"
            to: 0
            duration: 420
            easing.type: Easing.OutBounce
        }
    }
}
