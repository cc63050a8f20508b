pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Shell.Model
import Numberyard.Ui

// Today's assignments, side by side. If there are more than fit, those that were done first give way.
Item {
    id: root

    required property AssignmentsModel assignments

    // For a key on its way out.
    property listCard blank
    readonly property list<listCard> cards: assignments.cards
    readonly property int count: Math.max(1, Math.min(cards.length, Math.floor((width + Theme.gap) / (16 * Theme.unit + Theme.gap))))
    readonly property int cell: Math.min(58 * Theme.unit, (width + Theme.gap) / count - Theme.gap)
    readonly property int due: firstDue()
    readonly property int first: Math.max(0, Math.min(due, cards.length - count))

    function firstDue(): int {
        let place = 0;
        while (place < cards.length && cards[place].on)
            ++place;
        return place;
    }

    ActionGroup.name: qsTr("Today")

    Repeater {
        model: root.count

        AssignmentKey {
            required property int index

            objectName: "assignment-" + (root.first + index)
            x: Theme.sideways(Math.round((root.width + Theme.gap) / 2 + (index - root.count / 2) * (root.cell + Theme.gap)), width, root.width)
            width: root.cell
            height: root.height
            card: root.cards[root.first + index] ?? root.blank
            due: root.first + index === root.due
            // With low reach they are only looked at, and Go starts them.
            enabled: !Theme.lowReach
            onTapped: root.assignments.start(card.key)
        }
    }
}
