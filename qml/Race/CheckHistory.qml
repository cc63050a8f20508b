pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.GameKit
import Numberyard.Ui

// A pupil's last scores in the tables check, as bars on a scale from 0 to 25.
Item {
    id: root

    required property list<listCard> sittings
    required property real room

    readonly property int margin: 6 * Theme.unit
    readonly property int cell: Math.min(17 * Theme.unit, (room - margin) / Math.max(1, sittings.length))
    // Where 25 and 0 are.
    readonly property int ceiling: 2 * Theme.unit
    readonly property int floor: height - 5.5 * Theme.unit

    objectName: "checkHistory"
    visible: sittings.length > 0
    width: Math.min(room, margin + Math.max(3, sittings.length) * cell)

    Repeater {
        model: [0, 25]

        Item {
            id: rule

            required property int modelData

            y: modelData === 0 ? root.floor : root.ceiling

            Rectangle {
                x: Theme.sideways(root.margin, width, root.width)
                width: root.width - root.margin
                height: Math.max(1, Math.round(Theme.outline / 2))
                color: Theme.softInk
            }

            Label {
                objectName: "checkScale-" + text
                x: Theme.sideways(0, width, root.width)
                y: -Math.round(height / 2)
                width: root.margin
                text: rule.modelData
                size: Theme.small
                color: Theme.softInk
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }
        }
    }

    Repeater {
        model: root.sittings

        Item {
            id: sitting

            required property listCard modelData
            required property int index

            x: Theme.sideways(root.margin + index * root.cell, width, root.width)
            width: root.cell
            height: root.height
            Accessible.role: Accessible.StaticText
            Accessible.name: modelData.detail + ": " + modelData.text

            Label {
                readonly property int reach: sitting.modelData.share * (root.floor - root.ceiling)

                // In its bar if there is room, where the line at 25 cannot cross it.
                z: 1
                y: root.floor - reach - (reach > height ? 0 : height)
                width: sitting.width
                height: Math.round(5 * Theme.unit)
                text: sitting.modelData.text
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }

            Plate {
                x: Math.round(0.18 * sitting.width)
                y: root.floor + Theme.outline - height
                width: sitting.width - 2 * x
                height: Math.round(Theme.outline + sitting.modelData.share * (root.floor - root.ceiling))
                radius: Math.round(0.5 * Theme.unit)
                color: sitting.modelData.on ? Theme.sky : Theme.sand
                edgeColor: Theme.ink
                edgeWidth: Theme.outline
            }

            Label {
                x: Math.round(Theme.unit / 2)
                y: root.floor + Theme.outline
                width: sitting.width - 2 * x
                height: sitting.height - y
                text: sitting.modelData.detail
                size: 2.4
                color: Theme.softInk
                fitted: true
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }
        }
    }
}
