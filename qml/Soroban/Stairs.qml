pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Ui

// Keys on wooden steps, which climb from the bottom. None is locked.
Item {
    id: root

    required property list<listCard> cards
    required property string next
    required property int columns

    readonly property int lines: Math.ceil(cards.length / columns)
    readonly property int plank: (Theme.lowReach ? 1.4 : 2.2) * Theme.unit
    readonly property int rise: Theme.lowReach ? 0 : 2.6 * Theme.unit
    readonly property int across: width / columns
    readonly property int down: Math.min((height - (columns - 1) * rise) / lines, across + 10 * Theme.unit)

    signal chosen(string key)

    Repeater {
        model: root.cards.length

        Item {
            id: step

            required property int index

            x: Theme.sideways(index % root.columns * width, width, root.width)
            y: root.height - (Math.floor(index / root.columns) + 1) * height - index % root.columns * root.rise
            width: root.across
            height: root.down

            Panel {
                y: step.height - height
                width: step.width
                height: root.plank
                radius: height / 3
                color: "#b5713a"
            }

            StepKey {
                x: Math.round(Theme.unit)
                y: Theme.lowReach ? x : 3 * x
                width: step.width - 2 * x
                height: step.height - y - root.plank + Theme.outline
                card: root.cards[step.index]
                next: card.key === root.next
                onTapped: root.chosen(card.key)
            }
        }
    }
}
