pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Input
import Numberyard.Ui

// Eyes on me: it covers the device, and leaves only the mute key.
Rectangle {
    id: root

    required property Preferences preferences

    objectName: "holdScreen"
    color: Theme.ink

    TapArea {
        anchors.fill: parent
        listed: false
    }

    Repeater {
        model: 22

        Art {
            required property int index

            name: "common/effects/star"
            light: index % 3 === 0 ? Theme.sun : "#8f8cc4"
            x: Math.round((0.618034 * index + 0.04) % 1 * (root.width - width))
            y: Math.round(Theme.chrome + (0.1357 * index * index + 0.1) % 1 * (words.y - Theme.chrome - height))
            width: Math.round((2.4 + index % 4 * 1.1) * Theme.unit)
            height: width
        }
    }

    Art {
        name: "common/yard"
        tiled: true
        wash: "#3c3a68"
        y: root.height - height
        width: root.width
        height: Math.round(30 * Theme.unit)
    }

    Plate {
        id: moon

        x: Math.round((root.width - width) / 2)
        y: Math.round((root.height - height - words.height) / 2)
        width: 2 * Math.round(30 * Theme.unit)
        height: width
        radius: width / 2
        color: Theme.sun

        Art {
            anchors.fill: parent
            anchors.margins: Math.round(5 * Theme.unit)
            name: "pupils/owl"
        }
    }

    Label {
        id: words

        x: Theme.margin
        y: moon.y + moon.height
        width: root.width - 2 * x
        height: Math.round(18 * Theme.unit)
        text: qsTr("Eyes on me!")
        size: 10
        color: Theme.card
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter

        Spoken {}
    }

    Chrome {
        preferences: root.preferences
        available: false
    }
}
