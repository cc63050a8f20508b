pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Room.Model
import Numberyard.Ui

// The class's tiles, as large as they can be. A class too large for one screen has pages.
Item {
    id: root

    required property LiveModel live
    // While choosing, the ids of those who are chosen.
    property bool choosing: false
    property list<string> chosen
    property int wantedPage: 0

    readonly property real spacing: Math.round(Theme.unit)
    readonly property real leastWidth: 19 * Theme.unit
    readonly property int mostRows: Math.max(1, (height + spacing) / (Math.max(44, 10.5 * Theme.unit) + spacing))
    readonly property bool paged: live.count > mostRows * Math.floor((width + spacing) / (leastWidth + spacing))
    readonly property real room: width - (paged ? Theme.target + Theme.gap : 0)
    readonly property int mostColumns: Math.max(1, (room + spacing) / (leastWidth + spacing))
    readonly property int perPage: mostRows * mostColumns
    readonly property int pages: Math.max(1, Math.ceil(live.count / perPage))
    readonly property int page: Math.min(wantedPage, pages - 1)
    readonly property int laid: Math.max(1, Math.min(perPage, live.count))
    // A tile is best about twice as wide as it is high.
    readonly property int columns: Math.min(mostColumns, Math.max(3, Math.ceil(laid / mostRows), Math.round(Math.sqrt(laid * room / Math.max(1, height) / 2))))
    readonly property int tileWidth: (room + spacing) / columns - spacing
    readonly property int tileHeight: Math.min(22 * Theme.unit, (height + spacing) / Math.ceil(laid / columns) - spacing)

    signal tapped(string pupil)

    Item {
        ActionGroup.name: qsTr("Pupils")

        Repeater {
            model: root.live.tiles

            // Only one page's tiles exist.
            Lazy {
                id: slot

                required property int index
                required property liveTile entry
                readonly property int place: index % root.perPage

                active: Math.floor(index / root.perPage) === root.page
                x: Theme.sideways(place % root.columns * (width + root.spacing), width, root.width)
                y: Math.floor(place / root.columns) * (height + root.spacing)
                width: root.tileWidth
                height: root.tileHeight
                sourceComponent: PupilTile {
                    entry: slot.entry
                    checkable: root.choosing
                    checked: root.choosing && root.chosen.includes(entry.pupil)
                    onTapped: root.tapped(entry.pupil)
                }
            }
        }
    }

    Lazy {
        x: Theme.sideways(root.width - Theme.target, Theme.target, root.width)
        height: root.height
        active: root.paged
        sourceComponent: Pager {
            page: root.page
            pages: root.pages
            onTurned: page => root.wantedPage = page
        }
    }
}
