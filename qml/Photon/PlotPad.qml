pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// Naming a point. Nothing on the board follows the numbers, so they have to be read from the axes.
Item {
    id: root

    required property int least
    required property int most
    required property int mirrorsLeft

    readonly property int keyHeight: Math.max(44, (Theme.lowReach ? 8.6 : 10) * Theme.unit)
    readonly property int gap: Theme.unit
    readonly property bool stacked: !Theme.portrait && !Theme.lowReach
    readonly property int dialWidth: stacked ? width : Math.round((Theme.portrait ? 0.34 : 0.6) * width)

    signal plotted(int across, int up)

    function signed(value: int): string {
        return String(value).replace("-", "−");
    }

    component Dial: Plate {
        id: dial

        required property string name
        // Of its arrow for more, in degrees clockwise from up.
        required property int bearing
        property int value: 0

        width: root.dialWidth
        height: root.keyHeight
        radius: Theme.corner
        ActionGroup.name: name

        Caption {
            x: Theme.target
            width: dial.width - 2 * x
            height: dial.height
            text: "\u200e" + root.signed(dial.value)
            textSize: 5
        }

        Repeater {
            model: [-1, 1]

            Key {
                id: key

                required property int modelData

                objectName: dial.objectName + (modelData < 0 ? "-less" : "-more")
                x: modelData < 0 ? 0 : dial.width - width
                height: dial.height
                name: `${dial.name} ${modelData < 0 ? "−" : "+"}`
                onTapped: dial.value = Math.max(root.least, Math.min(root.most, dial.value + modelData))

                Icon {
                    anchors.centerIn: parent
                    glyph: "up"
                    rotation: dial.bearing + (key.modelData < 0 ? 180 : 0)
                }
            }
        }
    }

    height: place.y + place.height

    Dial {
        id: across

        objectName: "across"
        name: qsTr("Across")
        bearing: 90
        color: Lights.across
    }

    Dial {
        id: up

        objectName: "up"
        x: Theme.portrait ? across.width + root.gap : 0
        y: Theme.portrait ? 0 : across.height + root.gap
        name: qsTr("Up")
        bearing: 0
        color: Lights.up
    }

    MainKey {
        id: place

        readonly property string point: `\u2066(${root.signed(across.value)},\u00a0${root.signed(up.value)})\u2069`

        objectName: "plot"
        x: root.stacked ? 0 : up.x + up.width + root.gap
        y: root.stacked ? up.y + up.height + root.gap : 0
        width: root.width - x
        height: root.stacked ? Math.round(12 * Theme.unit) : up.y + up.height
        icon: ""
        text: qsTr("Place at %1").arg(point)
        textSize: 3.8
        color: root.mirrorsLeft > 0 ? Theme.leaf : Theme.sand
        silent: true
        ActionGroup.name: text
        onTapped: root.plotted(across.value, up.value)
    }
}
