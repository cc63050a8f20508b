import QtQuick
import Numberyard.Ui

// The boiler's pressure gauge, with the momentum bar below its dial.
Item {
    id: root

    property int psi: 0
    // Degrees from upright, -90..90.
    property real needle: -90
    property color tone: "#ff6b6b"
    property real momentum: 0
    property bool low: false
    property bool running: false

    // Pixels to one unit of the drawing, which is 240 square.
    readonly property real zoom: width / 240

    implicitWidth: Math.round(24 * Theme.unit)
    implicitHeight: implicitWidth
    Accessible.role: Accessible.Indicator
    Accessible.name: (low ? qsTr("Low steam: %1 PSI") : qsTr("Steam: %1 PSI")).arg(psi)

    TrainPart {
        name: "race/train/gauge"
        zoom: root.zoom
        box: Qt.rect(0, 0, 240, 240)
    }

    TrainPart {
        objectName: "needle"
        name: "race/train/needle"
        zoom: root.zoom
        box: Qt.rect(48, 32, 144, 144)
        rotation: root.needle

        Behavior on rotation {
            enabled: root.running

            NumberAnimation {
                duration: 450
                easing.type: Theme.calm ? Easing.OutCubic : Easing.OutBack
                easing.overshoot: 2.4
            }
        }
    }

    // The dial has no room to grow, so its lettering follows the dial and not the text scale.
    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 137 * root.zoom - height / 2
        text: root.psi
        font.pixelSize: Math.max(1, Math.round(44 * root.zoom))
        Accessible.ignored: true
    }

    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 168 * root.zoom - height / 2
        text: qsTr("PSI")
        color: Theme.softInk
        font.pixelSize: Math.max(1, Math.round(21 * root.zoom))
        Accessible.ignored: true
    }

    Plate {
        x: 28 * root.zoom
        y: 203 * root.zoom
        width: height + (184 * root.zoom - height) * root.momentum / 100
        height: 15 * root.zoom
        radius: height / 2
        color: root.tone

        Behavior on width {
            enabled: root.running

            NumberAnimation { duration: Theme.beat; easing.type: Easing.OutCubic }
        }
    }

    TrainPart {
        id: warning

        objectName: "lowSteam"
        name: "race/train/low-steam"
        visible: root.low
        zoom: root.zoom
        box: Qt.rect(160, 0, 80, 80)

        SequentialAnimation on scale {
            running: root.low && root.running && !Theme.calm
            loops: Animation.Infinite
            onStopped: warning.scale = 1

            NumberAnimation { to: 0.82; duration: 450; easing.type: Easing.InOutSine }
            NumberAnimation { to: 1; duration: 450; easing.type: Easing.InOutSine }
        }
    }
}
