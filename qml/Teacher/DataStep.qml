import QtQuick
import Numberyard.Ui

// One leg of the records' journey: from one kind of device to the other.
Panel {
    id: root

    required property string from
    required property string to
    property string by: "carry"
    property alias text: words.text
    // Pixels to one unit of the drawings.
    readonly property real zoom: Math.min((width - 2 * Theme.margin) / 650, 0.62 * height / 220)

    component Drawn: Art {
        required property real zoom

        width: Math.round(260 * zoom)
        height: Math.round(220 * zoom)
    }

    Row {
        id: journey

        x: Math.round((root.width - width) / 2)
        y: Math.round((0.68 * root.height - height) / 2)
        layoutDirection: Theme.direction

        Drawn {
            name: "teacher/" + root.from
            zoom: root.zoom
        }

        Drawn {
            name: "teacher/" + root.by
            zoom: root.zoom
            width: Math.round(130 * zoom)
            mirrored: Theme.mirrored
        }

        Drawn {
            name: "teacher/" + root.to
            zoom: root.zoom
        }
    }

    Label {
        id: words

        x: Theme.margin
        y: journey.y + journey.height + Math.round(Theme.unit)
        width: root.width - 2 * x
        height: root.height - y - Theme.gap
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }
}
