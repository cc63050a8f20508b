pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Art
import Numberyard.GameKit
import Numberyard.Loading

// Cards in rows. Those that do not fit go on further pages, since a drag would fight with ten fingers.
Item {
    id: root

    required property list<listCard> cards
    // A card's objectName is this, a dash and its text.
    required property string kind
    // The smallest card, in theme units, and how many times that it may grow.
    property size least: Qt.size(28, 9.5)
    property real growth: 1
    property real aspect: 1
    // In the middle, at their own shape. Otherwise they fill the width, from the top.
    property bool centred: false
    property bool checkable: false
    property bool wordy: false
    // Only to be read.
    property bool plain: false
    property int wantedPage: 0

    property listCard blank
    property real spacing: plain || least.width < 12 ? Math.round(Theme.unit) : Theme.gap
    readonly property real leastHeight: Math.max(plain ? 0 : 44, least.height * Theme.unit)
    readonly property int mostRows: Math.max(1, (height + spacing + 1) / (leastHeight + spacing))
    readonly property bool paged: cards.length > mostRows * columnsIn(width)
    readonly property real room: width - (paged ? Theme.target + Theme.gap : 0)
    readonly property int perPage: mostRows * columnsIn(room)
    readonly property int pages: Math.max(1, Math.ceil(cards.length / perPage))
    readonly property int page: Math.min(wantedPage, pages - 1)
    readonly property int shown: Math.max(0, Math.min(perPage, cards.length - page * perPage))
    readonly property int laid: Math.max(1, Math.min(perPage, cards.length))
    readonly property int columns: bestColumns()
    readonly property int rows: Math.ceil(laid / columns)
    readonly property int cardHeight: Math.max(leastHeight, Math.min(growth * leastHeight, (height + spacing) / rows - spacing))
    readonly property int cardWidth: Math.min((room + spacing) / columns - spacing, centred ? 1.25 * cardHeight * least.width / least.height : room)

    signal chosen(string key)

    function columnsIn(breadth: real): int {
        return Math.max(1, Math.floor((breadth + spacing + 1) / (least.width * Theme.unit + spacing)));
    }

    function growthWith(across: int): real {
        const wide = ((room + spacing) / across - spacing) / (least.width * Theme.unit);
        return Math.min(growth, wide, ((height + spacing) / Math.ceil(laid / across) - spacing) / leastHeight);
    }

    function bestColumns(): int {
        const most = centred ? Math.min(laid, columnsIn(room)) : columnsIn(room);
        let best = most;
        for (let across = most - 1; across >= Math.ceil(laid / mostRows); --across) {
            if (growthWith(across) > growthWith(best) + 0.01)
                best = across;
        }
        // Even rows, rather than one card left over.
        return centred ? Math.ceil(laid / Math.ceil(laid / best)) : best;
    }

    function cardAt(place: int): listCard {
        return cards[page * perPage + place] ?? blank;
    }

    function leftOf(place: int): int {
        const inRow = Math.min(columns, laid - place + place % columns);
        return Theme.sideways(place % columns * (cardWidth + spacing) + (centred ? Math.round((room + spacing - inRow * (cardWidth + spacing)) / 2) : 0), cardWidth, width);
    }

    function topOf(place: int): int {
        return Math.floor(place / columns) * (cardHeight + spacing) + (centred ? Math.round((height + spacing - rows * (cardHeight + spacing)) / 2) : 0);
    }

    Repeater {
        model: root.plain ? 0 : root.shown

        Key {
            id: key

            required property int index
            readonly property listCard card: root.cardAt(index)

            objectName: root.kind + "-" + card.text
            name: (card.text + " " + card.detail).trim()
            x: root.leftOf(index)
            y: root.topOf(index)
            width: root.cardWidth
            height: root.cardHeight
            checkable: root.checkable
            checked: checkable && card.on
            onTapped: root.chosen(card.key)

            CardFace {
                anchors.fill: parent
                anchors.margins: Math.round(Math.min(Theme.unit, 0.05 * key.height))
                anchors.leftMargin: Math.round(Math.min(Theme.gap, 0.05 * key.width))
                anchors.rightMargin: anchors.leftMargin
                card: key.card
                wordy: root.wordy
                aspect: root.aspect
            }
        }
    }

    Repeater {
        model: root.plain ? root.shown : 0

        Plate {
            id: tile

            required property int index
            readonly property listCard card: root.cardAt(index)

            objectName: root.kind + "-" + card.text
            x: root.leftOf(index)
            y: root.topOf(index)
            width: root.cardWidth
            height: root.cardHeight
            radius: Math.round(0.6 * Theme.corner)
            color: card.on ? Theme.rightFill : Qt.alpha(Theme.sand, 0.55)
            Accessible.role: Accessible.StaticText
            Accessible.name: card.text + " " + card.detail

            CardFace {
                anchors.fill: parent
                anchors.margins: Math.round(0.6 * Theme.unit)
                card: tile.card
                aspect: root.aspect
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
