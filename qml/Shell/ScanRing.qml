pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The scanning highlight. Its dark, white and coloured bands stand out on any background.
Plate {
    id: root

    required property rect around
    // The way out of a group: its outline is faint, and a back arrow is lit instead.
    required property bool leaving

    readonly property int band: Math.max(5, Theme.unit)
    readonly property int reach: band + Theme.outline

    component Band: Plate {
        anchors.fill: parent
        radius: root.radius - anchors.margins
        color: "transparent"
    }

    objectName: leaving ? "scanBack" : "scanRing"
    x: Math.max(0, Math.round(around.x) - reach)
    y: Math.max(0, Math.round(around.y) - reach)
    width: Math.min(parent?.width ?? 0, Math.round(around.right) + reach) - x
    height: Math.min(parent?.height ?? 0, Math.round(around.bottom) + reach) - y
    radius: Math.min(Theme.corner + reach, height / 2)
    color: leaving ? Theme.scrim : "transparent"
    edgeColor: Theme.ink
    edgeWidth: leaving ? 0 : band + 2 * Theme.outline

    Band {
        visible: !root.leaving
        anchors.margins: 1
        edgeColor: "white"
        edgeWidth: root.band + 2 * Theme.outline - 2
    }

    Band {
        visible: !root.leaving
        anchors.margins: Theme.outline + 1
        edgeColor: Theme.highContrast ? Theme.ink : Theme.magenta
        edgeWidth: root.band
    }

    Lazy {
        anchors.centerIn: parent
        active: root.leaving
        sourceComponent: Plate {
            width: Math.round(1.3 * Theme.target)
            height: width
            radius: width / 2
            color: Theme.card
            edgeColor: Theme.highContrast ? Theme.ink : Theme.magenta
            edgeWidth: root.band

            Icon {
                anchors.centerIn: parent
                glyph: "back"
                size: 6
            }
        }
    }
}
