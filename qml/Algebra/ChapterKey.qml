pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// One chapter: the problem that teaches it, its name, and a lamp for each problem solved with three stars.
DarkKey {
    id: root

    required property deckCard card
    readonly property list<string> emblem: card.emblem
    readonly property int room: height - Theme.lip - 2 * Theme.unit

    objectName: "chapter-" + card.deck
    name: card.name
    edge: card.solved < card.problems ? Phosphor.lockedIn(card.lock) : Phosphor.openIn(card.lock)

    Repeater {
        model: root.emblem.length

        Inscription {
            required property int index

            x: Theme.unit
            y: Theme.unit + index * height
            width: root.width - 2 * x
            height: Math.round(0.5 * root.room / root.emblem.length)
            largest: Math.min(6 * Theme.unit, width / 6.2)
            text: root.emblem[index] ?? ""
            light: Phosphor.gold
            Accessible.ignored: true
        }
    }

    Label {
        x: Theme.unit
        y: Math.round(Theme.unit + 0.5 * root.room)
        width: root.width - 2 * x
        height: Math.round(0.38 * root.room)
        text: root.name
        color: Phosphor.pale
        fitted: true
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(Theme.unit + 0.9 * root.room)
        spacing: Math.max(1, Math.round(0.012 * root.width))
        layoutDirection: Theme.direction

        Repeater {
            model: root.card.problems

            Plate {
                required property int index

                width: Math.round(0.055 * root.width)
                height: Math.min(width, Math.round(0.09 * root.room))
                radius: height / 2
                color: index < root.card.solved ? Phosphor.openIn(root.card.lock) : "#1b5a2c"
            }
        }
    }
}
