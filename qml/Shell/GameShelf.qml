pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// The games' cards, in centred rows, as large as the space allows.
Item {
    id: root

    required property ShellModel shell

    readonly property int count: shell.cards.length
    readonly property real spacing: Math.round(3 * Theme.unit)
    // A card's height to its width.
    readonly property real aspect: 0.82
    readonly property int columns: bestColumns()
    readonly property int rows: Math.ceil(count / columns)
    readonly property int cardWidth: widthWith(columns)
    readonly property int cardHeight: cardWidth * aspect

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

    ActionGroup.name: qsTr("Games")

    Repeater {
        model: root.count

        GameKey {
            required property int index
            readonly property int row: Math.floor(index / root.columns)
            readonly property int inRow: Math.min(root.columns, root.count - row * root.columns)

            card: root.shell.cards[index]
            primary: index === 0
            x: Math.round(root.width / 2 + (index % root.columns - inRow / 2) * (width + root.spacing) + root.spacing / 2)
            y: Math.round(root.height / 2 + (row - root.rows / 2) * (height + root.spacing) + root.spacing / 2)
            width: root.cardWidth
            height: root.cardHeight
            onTapped: root.shell.open(card.gameId)
        }
    }
}
