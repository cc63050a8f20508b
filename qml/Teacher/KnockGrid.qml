pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Room
import Numberyard.Ui

// The devices that are asking to join, each with the pictures that it shows.
Item {
    id: root

    required property list<listCard> cards
    property int wantedPage: 0

    property listCard blank
    readonly property real spacing: Math.round(Theme.unit)
    // They are read from the children's seats, so a few are large.
    readonly property real grown: cards.length <= 6 ? 1.6 : 1
    readonly property int rows: Math.max(1, (height + spacing) / (Math.max(44, 10 * grown * Theme.unit) + spacing))
    readonly property bool paged: cards.length > rows * columnsIn(width)
    readonly property real room: width - (paged ? Theme.target + Theme.gap : 0)
    readonly property int columns: columnsIn(room)
    readonly property int pages: Math.max(1, Math.ceil(cards.length / (rows * columns)))
    readonly property int first: Math.min(wantedPage, pages - 1) * rows * columns

    signal chosen(string key)

    function columnsIn(breadth: real): int {
        return Math.max(1, Math.floor((breadth + spacing) / (22 * grown * Theme.unit + spacing)));
    }

    Item {
        ActionGroup.name: qsTr("Devices")

        Repeater {
            model: Math.max(0, Math.min(root.rows * root.columns, root.cards.length - root.first))

            Key {
                id: key

                required property int index
                readonly property listCard card: root.cards[root.first + index] ?? root.blank

                objectName: "knock-" + card.text
                name: card.text
                x: Theme.sideways(index % root.columns * (width + root.spacing), width, root.width)
                y: Math.floor(index / root.columns) * (height + root.spacing)
                width: Math.floor((root.room + root.spacing) / root.columns - root.spacing)
                height: Math.floor((root.height + root.spacing) / root.rows - root.spacing)
                color: card.on ? Theme.rightFill : Theme.card
                checkable: true
                checked: card.on
                onTapped: root.chosen(card.key)

                Pictures {
                    id: pictures

                    x: Math.round((key.width - width) / 2)
                    y: Math.round(0.06 * key.height)
                    names: key.card.picture
                    side: Math.floor(Math.min(0.54 * key.height, key.width / 4.5))
                }

                Label {
                    x: Theme.unit
                    y: pictures.y + pictures.side
                    width: key.width - 2 * x
                    height: key.height - y - Theme.lip
                    text: key.card.text
                    size: 2.1 * root.grown
                    fontSizeMode: Text.HorizontalFit
                    elide: Text.ElideRight
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }
            }
        }
    }

    Lazy {
        x: Theme.sideways(root.width - Theme.target, Theme.target, root.width)
        height: root.height
        active: root.paged
        sourceComponent: Pager {
            page: Math.min(root.wantedPage, root.pages - 1)
            pages: root.pages
            onTurned: page => root.wantedPage = page
        }
    }
}
