pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.GameKit
import Numberyard.Ui

// A pupil's last scores in the tables check, as bars.
Row {
    id: root

    required property list<listCard> sittings
    required property real room

    objectName: "checkHistory"
    spacing: Math.round(Theme.unit)
    layoutDirection: Theme.direction

    Repeater {
        model: root.sittings

        Item {
            id: sitting

            required property listCard modelData

            width: Math.floor(Math.min(16 * Theme.unit, (root.room + root.spacing) / root.sittings.length - root.spacing))
            height: root.height
            Accessible.role: Accessible.StaticText
            Accessible.name: modelData.detail + ": " + modelData.text

            Label {
                y: bar.y - height
                width: sitting.width
                height: Math.round(5 * Theme.unit)
                text: sitting.modelData.text
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }

            Rectangle {
                id: bar

                x: Math.round(0.18 * sitting.width)
                y: day.y - height
                width: sitting.width - 2 * x
                height: Math.round(Theme.unit + sitting.modelData.share * (day.y - 6 * Theme.unit))
                radius: Math.round(0.5 * Theme.unit)
                color: sitting.modelData.on ? Theme.sky : Theme.sand
                border.color: Theme.ink
                border.width: Theme.outline
            }

            Label {
                id: day

                y: sitting.height - height
                width: sitting.width
                height: Math.round(5.5 * Theme.unit)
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
