import QtQuick
import Numberyard.Ui

// One leg of the records' journey: from one kind of device to the other.
DeskCard {
    id: root

    required property string from
    required property string to
    property string by: "carry"
    property alias text: words.text
    // In ems.
    property alias size: words.size
    // Room for two lines at least, so that neighbours line up.
    readonly property real below: Math.max(words.height, Math.round(2.8 * size * Desk.em))
    // Pixels to one unit of the drawings.
    readonly property real zoom: Math.max(0, Math.min((width - 2 * Desk.margin) / 650, (height - below - 3 * Desk.margin) / 220, Desk.em / 19))

    component Drawn: Art {
        required property real zoom

        width: Math.round(260 * zoom)
        height: Math.round(220 * zoom)
    }

    Row {
        id: journey

        x: Math.round((root.width - width) / 2)
        y: Math.round((root.height - height - Desk.margin - root.below) / 2)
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

    DeskText {
        id: words

        x: Math.round((root.width - width) / 2)
        y: journey.y + journey.height + Desk.margin
        width: Math.min(root.width - 2 * Desk.margin, Math.round(34 * size * Desk.em))
        horizontalAlignment: Text.AlignHCenter
    }
}
