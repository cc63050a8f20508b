pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Input
import Numberyard.Room
import Numberyard.Ui

// The devices that are asking to join, each with the pictures that it shows.
Item {
    id: root

    required property list<listCard> cards
    property int wantedPage: 0

    property listCard blank
    readonly property real spacing: Desk.gap
    // They are read from the children's seats, so a few are large.
    readonly property real grown: cards.length <= 6 ? 1.6 : 1
    readonly property int rows: Math.max(1, (height + spacing) / (Math.max(44, 10 * grown * Theme.unit) + spacing))
    readonly property bool paged: cards.length > rows * columnsIn(width)
    readonly property real room: width - (paged ? Desk.target + Desk.gap : 0)
    readonly property int columns: columnsIn(room)
    readonly property int pages: Math.max(1, Math.ceil(cards.length / (rows * columns)))
    readonly property int page: Math.min(wantedPage, pages - 1)
    readonly property int first: page * rows * columns

    signal chosen(string key)

    function columnsIn(breadth: real): int {
        return Math.max(1, Math.floor((breadth + spacing) / (22 * grown * Theme.unit + spacing)));
    }

    Item {
        ActionGroup.name: qsTr("Devices")

        Repeater {
            model: Math.max(0, Math.min(root.rows * root.columns, root.cards.length - root.first))

            TapArea {
                id: key

                required property int index
                readonly property listCard card: root.cards[root.first + index] ?? root.blank

                objectName: "knock-" + card.text
                x: Theme.sideways(index % root.columns * (width + root.spacing), width, root.width)
                y: Math.floor(index / root.columns) * (height + root.spacing)
                width: Math.floor((root.room + root.spacing) / root.columns - root.spacing)
                height: Math.floor((root.height + root.spacing) / root.rows - root.spacing)
                Accessible.role: Accessible.CheckBox
                Accessible.name: card.text
                Accessible.checked: card.on
                Accessible.onPressAction: tap()
                onTapped: root.chosen(card.key)

                DeskCard {
                    anchors.fill: parent
                    color: key.card.on ? Desk.tints[3] : key.pressed ? Desk.wash : Desk.card
                    edgeColor: key.activeFocus ? Desk.ink : Desk.edge
                    edgeWidth: key.activeFocus ? 2 * Desk.line + 1 : Desk.line
                }

                Pictures {
                    id: pictures

                    x: Math.round((key.width - width) / 2)
                    y: Math.round((key.height - side - label.height) / 2)
                    names: key.card.picture
                    side: Math.floor(Math.min(0.6 * key.height, key.width / 4.5))
                }

                DeskText {
                    id: label

                    x: Desk.gap
                    y: pictures.y + pictures.side
                    width: key.width - 2 * x
                    height: Math.round(Math.min(0.34 * key.height, 2.4 * size * Desk.em))
                    text: key.card.text
                    size: root.grown
                    fontSizeMode: Text.Fit
                    minimumPixelSize: Math.round(0.7 * Desk.em)
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }

                Icon {
                    visible: key.card.on
                    x: Theme.sideways(Desk.gap / 2, width, key.width)
                    y: key.height - height - Desk.gap / 2
                    glyph: "check"
                    color: Desk.inks[3]
                    width: Math.round(root.grown * Desk.em)
                }
            }
        }
    }

    Column {
        visible: root.paged
        x: Theme.sideways(root.width - Desk.target, Desk.target, root.width)
        ActionGroup.name: qsTr("Pages")

        DeskKey {
            objectName: "pageBefore"
            width: Desk.target
            icon: "up"
            name: qsTr("Previous page")
            onTapped: root.wantedPage = (root.page + root.pages - 1) % root.pages
        }

        DeskText {
            width: Desk.target
            text: (root.page + 1) + "/" + root.pages
            color: Desk.soft
            horizontalAlignment: Text.AlignHCenter
        }

        DeskKey {
            objectName: "pageAfter"
            width: Desk.target
            icon: "down"
            name: qsTr("Next page")
            onTapped: root.wantedPage = (root.page + 1) % root.pages
        }
    }
}
