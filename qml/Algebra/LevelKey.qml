import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// One level: its lock, opened as far as the pupil has come, and its name.
DarkKey {
    id: root

    required property deckCard card
    readonly property bool flat: height < 0.7 * width

    objectName: "level-" + card.deck
    name: card.name
    edge: Phosphor.lockedIn(card.deck)

    Lock {
        id: lock

        x: Math.round(root.flat ? Theme.gap : (root.width - width) / 2)
        y: root.flat ? -Math.round(0.05 * height) : 0
        height: root.height - Math.round((root.flat ? 1.5 : 10) * Theme.unit)
        level: root.card.deck
        segments: 5
        opened: Math.ceil(5 * root.card.solved / Math.max(1, root.card.problems))
        stage: 1 + Math.max(opened, root.card.deck === "easy" ? 1 : root.card.deck === "medium" ? 2 : 4)
        lively: false
    }

    Mono {
        x: root.flat ? lock.x + lock.width + Theme.unit : Theme.unit
        y: root.flat ? 0 : lock.height
        width: root.width - x - Theme.gap
        height: root.height - y - 2 * Theme.lip
        text: root.name
        size: 5.4
        color: Phosphor.green
        Accessible.ignored: true
    }
}
