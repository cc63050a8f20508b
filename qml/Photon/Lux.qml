import QtQuick
import Numberyard.Ui

// Lux, the firefly who runs the forge. She hovers for a moment when there is news, and is then still.
Item {
    id: root

    // "calm", "think", "point" or "cheer".
    property string pose: "calm"
    property real flight: 0

    readonly property bool cheering: pose === "cheer"

    function stir(): void {
        if (!Theme.calm)
            hover.restart();
    }

    objectName: "lux"
    width: height
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Lux, the firefly")
    onPoseChanged: stir()
    Component.onCompleted: stir()

    NumberAnimation {
        id: hover

        target: root
        property: "flight"
        from: 0
        to: 3
        duration: 2700
    }

    TapArea {
        anchors.fill: parent
        listed: false
        onTouched: root.stir()
    }

    Item {
        y: -Math.round((root.cheering ? 0.07 : 0.03) * root.height * (1 - Math.cos(2 * Math.PI * root.flight)))
        width: root.width
        height: root.height

        Art {
            anchors.fill: parent
            name: "photon/lux/wings"
            transform: Scale {
                origin.y: 0.475 * root.height
                yScale: 0.8 + 0.2 * Math.cos(10 * Math.PI * root.flight)
            }
        }

        Art {
            anchors.fill: parent
            smooth: false
            name: root.cheering || root.pose === "point" ? "photon/lux/lamp-lit" : "photon/lux/lamp"
        }

        Art {
            anchors.fill: parent
            smooth: false
            name: "photon/lux/body"
        }

        Art {
            anchors.fill: parent
            smooth: false
            name: "photon/lux/arms-" + (root.cheering || root.pose === "point" ? root.pose : "rest")
        }

        Art {
            anchors.fill: parent
            smooth: false
            name: "photon/lux/faces/" + (root.cheering ? "happy" : root.pose === "think" ? "think" : root.pose === "point" ? "wow" : "calm")
        }
    }
}
