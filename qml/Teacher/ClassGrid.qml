pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Ui

// A row for each fact and a column for each pupil, over a key to the marks.
Panel {
    id: root

    required property list<listCard> pupils
    required property list<listCard> rows
    required property list<string> standings
    property int page: 0
    readonly property int side: (rows.some(row => row.text.length > 15) ? 33 : 20) * Theme.unit
    readonly property int head: 13 * Theme.unit
    readonly property real room: width - side - Theme.gap
    readonly property int pages: Math.max(1, Math.ceil(pupils.length / Math.max(1, Math.floor(room / (2.5 * Theme.unit)))))
    readonly property int perPage: Math.ceil(pupils.length / pages)
    readonly property int first: page % pages * perPage
    readonly property int shown: Math.max(0, Math.min(perPage, pupils.length - first))
    readonly property int cellWidth: Math.min(9 * Theme.unit, room / Math.max(1, perPage))
    readonly property int cellHeight: Math.min(7 * Theme.unit, (legend.y - head) / Math.max(1, rows.length))

    objectName: "classGrid"

    Key {
        objectName: "morePupils"
        visible: root.pages > 1
        x: Theme.sideways(Theme.gap, width, root.width)
        y: Theme.gap
        width: Math.round(17 * Theme.unit)
        icon: "next"
        text: (root.page % root.pages + 1) + "/" + root.pages
        name: qsTr("More pupils")
        ActionGroup.name: name
        onTapped: ++root.page
    }

    Repeater {
        model: root.shown

        Label {
            required property int index

            x: Theme.sideways(root.side + index * root.cellWidth, root.cellWidth, root.width)
            y: root.head - Math.round(0.5 * Theme.unit)
            width: root.head - Theme.gap
            height: root.cellWidth
            transformOrigin: Item.TopLeft
            rotation: -90
            text: root.pupils[root.first + index]?.text ?? ""
            size: Math.min(Theme.small, 0.85 * root.cellWidth / Theme.unit)
            fontSizeMode: Text.HorizontalFit
            elide: Text.ElideRight
            horizontalAlignment: Text.AlignLeft
        }
    }

    Repeater {
        model: root.rows.length

        Label {
            required property int index

            objectName: "row-" + text
            x: Theme.sideways(Theme.unit, width, root.width)
            y: root.head + index * root.cellHeight
            width: root.side - 2 * Theme.unit
            height: root.cellHeight
            text: root.rows[index]?.text ?? ""
            size: Math.min(Theme.body, 0.75 * root.cellHeight / Theme.unit)
            fontSizeMode: Text.HorizontalFit
            elide: Text.ElideRight
            horizontalAlignment: Theme.trailing
            Accessible.description: root.rows[index]?.detail ?? ""
        }
    }

    Marks {
        objectName: "marks"
        x: Theme.sideways(root.side, width, root.width)
        y: root.head
        cell: Qt.size(root.cellWidth, root.cellHeight)
        digits: root.rows.map(row => row.key.substr(root.first, root.shown))
    }

    Row {
        id: legend

        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - Math.round(5.2 * Theme.unit)
        spacing: Math.round(4 * Theme.unit)
        layoutDirection: Theme.direction

        Repeater {
            model: [1, 2, 3, 0]

            Row {
                id: entry

                required property int modelData

                spacing: Math.round(Theme.unit)
                layoutDirection: Theme.direction

                Marks {
                    id: mark

                    y: Math.round(0.6 * Theme.unit)
                    cell: Qt.size(Math.round(3.6 * Theme.unit), Math.round(3.6 * Theme.unit))
                    digits: [String(entry.modelData)]
                }

                Label {
                    y: mark.y
                    height: mark.height
                    text: root.standings[entry.modelData]
                    size: 2.5
                    color: Theme.softInk
                }
            }
        }
    }
}
