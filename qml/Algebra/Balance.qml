pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The scales: a move drops the same weight into both pans, and a wrong line tips them. Drawn 400 x 200.
Item {
    id: root

    required property string weight
    // From -1 to 1.
    required property int tilt

    readonly property real grain: width / 400
    property real degrees: 14 * tilt
    property real landing: 1

    objectName: "balance"
    height: Math.round(width / 2)
    Accessible.role: Accessible.Graphic
    Accessible.name: tilt === 0 ? qsTr("The sides balance") : qsTr("The sides do not balance")
    onWeightChanged: {
        if (!Theme.calm)
            drop.restart();
    }

    Behavior on degrees {
        NumberAnimation {
            duration: Theme.calm ? Theme.beat : 1300
            easing.type: Theme.calm ? Easing.OutCubic : Easing.OutElastic
            easing.period: 0.4
        }
    }

    NumberAnimation on landing {
        id: drop

        running: false
        from: 0
        to: 1
        duration: 700
        easing.type: Easing.OutBounce
    }

    Art {
        anchors.fill: parent
        name: "algebra/balance/stand"
    }

    Repeater {
        model: [-1, 1]

        Art {
            id: pan

            required property int modelData

            name: "algebra/balance/pan"
            x: Math.round((130 + modelData * 130 * Math.cos(root.degrees * Math.PI / 180)) * root.grain)
            y: Math.round((40 + modelData * 130 * Math.sin(root.degrees * Math.PI / 180)) * root.grain)
            width: Math.round(140 * root.grain)
            height: Math.round(130 * root.grain)

            Rectangle {
                visible: root.weight !== ""
                anchors.horizontalCenter: parent.horizontalCenter
                y: Math.round((104 - 50 * (1 - root.landing)) * root.grain - height)
                width: Math.round(Math.min(136, 30 + 30 * root.weight.length) * root.grain)
                height: Math.round(56 * root.grain)
                radius: height / 4
                // Gold is done to both sides; the rest only rewrites them.
                color: /[0-9X]/.test(root.weight) ? Phosphor.gold : Phosphor.pale
                border.color: "#6b4a00"
                border.width: Theme.outline

                Mono {
                    anchors.fill: parent
                    anchors.margins: Theme.outline
                    text: root.weight === "swap" ? "" : root.weight
                    font.pixelSize: Math.max(1, Math.round(44 * root.grain))
                    minimumPixelSize: 4
                    color: Phosphor.black
                }

                Icon {
                    anchors.centerIn: parent
                    glyph: root.weight === "swap" ? "swap" : ""
                    size: 50 * root.grain / Theme.unit
                }
            }
        }
    }

    Art {
        name: "algebra/balance/beam"
        width: root.width
        height: Math.round(80 * root.grain)
        rotation: root.degrees
    }
}
