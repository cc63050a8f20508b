pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// Every lesson. None is locked, so that a teacher can go straight to today's.
Item {
    id: root

    required property SorobanModel soroban

    readonly property real ceiling: Theme.lowReach ? height / 2 + Theme.unit : Theme.chrome + 3 * Theme.unit
    readonly property real floor: height - (Theme.lowReach ? Theme.chrome + Theme.unit : 3 * Theme.unit)

    Room {
        anchors.fill: parent
        horizon: Theme.lowReach ? root.ceiling - 5 * Theme.unit : 0.78 * root.height
    }

    Tutor {
        visible: Theme.lowReach
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(root.ceiling - height - Theme.unit)
        height: Math.round(37 * Theme.unit)
    }

    Heading {
        id: heading

        text: qsTr("Choose a lesson")
    }

    KeyGrid {
        id: grid

        readonly property int lines: Math.ceil(root.soroban.lessons.cards.length / columns)

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(root.ceiling)
        width: Math.min(root.width - 2 * Theme.margin, Math.round(162 * Theme.unit))
        columns: Theme.portrait ? 3 : 6
        spacing: Theme.lowReach ? Math.round(Theme.unit) : Theme.margin
        ActionGroup.name: heading.text

        Repeater {
            model: root.soroban.lessons.cards.length

            LessonKey {
                required property int index

                width: grid.cell
                height: Math.floor((root.floor - root.ceiling + grid.spacing) / grid.lines - grid.spacing)
                card: root.soroban.lessons.cards[index]
                next: card.number === root.soroban.lessons.next.number
                onTapped: root.soroban.learn(card.lessonId)
            }
        }
    }
}
