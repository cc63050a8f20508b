pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// The chapters, in the order of teaching, and the ways to play them.
Item {
    id: root

    required property AlgebraModel algebra

    readonly property list<deckCard> cards: algebra.decks.chapters
    readonly property int floor: height - (Theme.lowReach && Theme.portrait ? Theme.chrome + Theme.gap : Theme.margin)
    readonly property int ceiling: Theme.lowReach ? height / 2 + 1 : (Theme.portrait ? 24 : 14) * Theme.unit

    Title {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(Theme.lowReach ? (root.ceiling - height) / 2 : root.ceiling - height - 0.5 * Theme.unit)
        width: Math.round(70 * Theme.unit)
        text: qsTr("Chapters")
        color: Phosphor.green
        size: 9 * Theme.unit
    }

    KeyGrid {
        id: grid

        anchors.horizontalCenter: parent.horizontalCenter
        y: root.ceiling
        width: Math.round(Math.min(168 * Theme.unit, root.width - 4 * Theme.unit))
        columns: Theme.lowReach ? (Theme.portrait ? 5 : 7) : Theme.portrait ? 3 : 5
        ActionGroup.name: qsTr("Chapters")

        Repeater {
            model: root.cards.length

            ChapterKey {
                required property int index

                width: grid.cell
                height: Math.floor((modes.y - grid.y) / Math.ceil(root.cards.length / grid.columns)) - grid.spacing
                card: root.cards[index]
                primary: index === 0
                onTapped: root.algebra.start(card.deck)
            }
        }
    }

    KeyGrid {
        id: modes

        anchors.horizontalCenter: parent.horizontalCenter
        y: root.floor - height
        // In low reach it stays between the corner keys.
        width: Math.round(90 * Theme.unit)
        columns: 3
        ActionGroup.name: qsTr("Ways to play")

        Repeater {
            model: ["choose", "reveal", "write"]

            ModeKey {
                width: modes.cell
                setUp: root.algebra.setUp
                setting: "chapterMode"
            }
        }
    }
}
