pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Input
import Numberyard.Teacher.Model
import Numberyard.Ui

// A few headline figures. A tap on one says what it means.
Grid {
    id: root

    required property list<listCard> tiles
    required property DialogModel dialog
    readonly property real cell: Math.floor((width + spacing) / columns - spacing)
    readonly property real least: Math.round((cell < 15 * Desk.em ? 4.9 : 4) * Desk.em)
    property real tileHeight: least

    spacing: Desk.gap
    layoutDirection: Theme.direction

    Repeater {
        model: root.tiles.length

        TapArea {
            id: tile

            required property int index
            readonly property string title: root.tiles[index]?.text ?? ""

            objectName: "figure-" + index
            width: root.cell
            height: root.tileHeight
            Accessible.role: Accessible.Button
            Accessible.name: title + ": " + figure.text
            onTapped: root.dialog.tell(title, root.tiles[index].key)

            DeskCard {
                anchors.fill: parent
                edgeColor: tile.activeFocus || tile.pressed ? Desk.accent : Desk.edge
            }

            DeskText {
                id: label

                x: Math.round(0.8 * Desk.em)
                y: Math.round(0.35 * Desk.em + Math.max(0, tile.height - root.least) / 2)
                width: tile.width - 2 * x
                height: tile.height - 2 * y - figure.height
                text: tile.title
                size: 0.86
                color: Desk.soft
                fontSizeMode: Text.Fit
                minimumPixelSize: Math.round(0.65 * Desk.em)
            }

            DeskText {
                id: figure

                objectName: "figureShown-" + tile.index
                x: label.x
                y: label.y + label.height
                width: label.width
                height: Math.round(2.1 * Desk.em)
                text: root.tiles[tile.index]?.detail ?? ""
                size: 1.55
                font.bold: true
                wrapMode: Text.NoWrap
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Math.round(0.6 * Desk.em)
            }
        }
    }
}
