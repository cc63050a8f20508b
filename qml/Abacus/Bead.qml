pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Abacus.Model
import Numberyard.Ui

// One bead on its rod. A highlighted one turns gold and says what it is worth.
Item {
    id: root

    required property BeadModel bead
    required property string shape
    required property color color
    required property bool showsResting
    required property string worth
    // One that has faded still glimmers under a finger.
    required property real strength

    objectName: "bead-" + bead.part
    y: Math.round(bead.top * height)
    opacity: bead.touched ? Math.max(0.3, strength) : showsResting || bead.active || bead.highlighted ? strength : 0

    Behavior on opacity {
        NumberAnimation {
            duration: Theme.beat
        }
    }

    BeadArt {
        id: picture

        width: root.width
        height: root.height
        smooth: false
        shape: root.shape
        color: root.bead.highlighted ? Beads.gold : root.color
        // Active beads stay strong even when disabled, since they are the number.
        wash: root.bead.touched ? "#59ffffff" : root.bead.disabled ? Qt.alpha(Beads.backing, root.bead.active ? 0.12 : 0.5) : "transparent"
    }

    Lazy {
        anchors.fill: parent
        active: root.bead.highlighted && root.worth.length * 1.5 * Theme.unit < 0.8 * root.width
        sourceComponent: Label {
            text: root.worth
            size: Math.min(0.52 * root.height, 1.2 * root.width / letters()) / Theme.unit / Theme.textScale
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }

    NumberAnimation {
        id: rattle

        target: picture
        property: "x"
        from: 0.1 * root.width
        to: 0
        duration: 450
        easing.type: Easing.OutElastic
    }

    Connections {
        target: root.bead

        function onRefused(): void {
            if (!Theme.calm)
                rattle.restart();
        }
    }
}
