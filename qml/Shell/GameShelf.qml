pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// The games' cards, in centred rows, as large as the space allows.
Item {
    id: root

    required property ShellModel shell

    // For a card on its way out.
    property gameCard blank
    property Component awaited
    // The game whose card has just been pressed.
    property string wanted
    // Whether a card's place is kept free at the end, and where that is.
    property bool sparing: false
    readonly property rect spare: Qt.rect(leftOf(count - 1), topOf(count - 1), cardWidth, cardHeight)
    readonly property int count: shell.cards.length + (sparing ? 1 : 0)
    readonly property real spacing: Math.round(3 * Theme.unit)
    // A card's height to its width. The small ones of low reach need more for their names.
    readonly property real aspect: Theme.lowReach ? 0.9 : 0.82
    readonly property int columns: bestColumns()
    readonly property int rows: Math.ceil(count / columns)
    readonly property int cardWidth: widthWith(columns)
    readonly property int cardHeight: cardWidth * aspect

    function prepare(): void {
        shell.prepare(wanted);
        wanted = "";
    }

    function widthWith(across: int): real {
        const down = Math.ceil(count / across);
        return Math.max(0, Math.min((width + spacing) / across - spacing, ((height + spacing) / down - spacing) / aspect));
    }

    function bestColumns(): int {
        let best = 1;
        for (let across = 2; across <= count; ++across) {
            if (widthWith(across) > widthWith(best))
                best = across;
        }
        return best;
    }

    function leftOf(place: int): int {
        const inRow = Math.min(columns, count - place + place % columns);
        return Theme.sideways(Math.round(width / 2 + (place % columns - inRow / 2) * (cardWidth + spacing) + spacing / 2), cardWidth, width);
    }

    function topOf(place: int): int {
        return Math.round(height / 2 + (Math.floor(place / columns) - rows / 2) * (cardHeight + spacing) + spacing / 2);
    }

    ActionGroup.name: qsTr("Games")

    // The press is shown first. A browser makes its screens over several turns, and so cannot do this.
    Connections {
        target: root.Window.window
        enabled: root.wanted !== "" && Qt.platform.os !== "wasm"

        function onFrameSwapped(): void {
            Qt.callLater(root.prepare);
        }
    }

    Repeater {
        model: root.shell.cards.length

        GameKey {
            required property int index

            card: root.shell.cards[index] ?? root.blank
            primary: index === 0
            x: root.leftOf(index)
            y: root.topOf(index)
            width: root.cardWidth
            height: root.cardHeight
            // Its types load while the finger is still down.
            onTouched: root.awaited = Qt.createComponent(root.shell.viewOf(card.gameId), Component.Asynchronous)
            onPressedChanged: {
                root.wanted = pressed ? card.gameId : "";
                // After the tap, if there is one.
                if (!pressed)
                    Qt.callLater(root.shell.unprepare);
            }
            onTapped: root.shell.open(card.gameId)
        }
    }
}
