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
    readonly property int perPage: 18
    readonly property int tabWidth: Math.max(44, 9 * Theme.unit)
    property int page: Math.floor((soroban.lessons.next.number - 1) / perPage)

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

        readonly property int lines: root.perPage / columns

        x: Theme.sideways(Math.round((root.width - width + root.tabWidth + spacing) / 2), width, root.width)
        y: Math.round(root.ceiling)
        width: Math.min(root.width - 2 * Theme.margin, Math.round(166 * Theme.unit)) - root.tabWidth - spacing
        columns: Theme.portrait ? 3 : 6
        spacing: Theme.lowReach ? Math.round(Theme.unit) : Theme.margin
        ActionGroup.name: heading.text

        Repeater {
            model: root.perPage

            LessonKey {
                required property int index

                width: grid.cell
                height: Math.floor((root.floor - root.ceiling + grid.spacing) / grid.lines - grid.spacing)
                card: root.soroban.lessons.cards[root.page * root.perPage + index]
                next: card.number === root.soroban.lessons.next.number
                onTapped: root.soroban.learn(card.lessonId)
            }
        }
    }

    Column {
        x: Theme.mirrored ? grid.x + grid.width + spacing : grid.x - spacing - width
        y: grid.y
        spacing: grid.spacing
        ActionGroup.name: qsTr("Pages")

        Repeater {
            model: 2

            Key {
                id: tab

                required property int index

                objectName: "lessonPage-" + index
                width: root.tabWidth
                height: Math.floor((grid.height - grid.spacing) / 2)
                name: index === 0 ? qsTr("Adding and taking away") : qsTr("Columns, multiplying and dividing")
                checkable: true
                checked: root.page === index
                onTapped: root.page = index

                Column {
                    anchors.centerIn: parent
                    spacing: Math.round(Theme.unit)

                    Icon {
                        size: 5.6
                        glyph: tab.index === 0 ? "plus" : "times"
                    }

                    Icon {
                        size: 5.6
                        glyph: tab.index === 0 ? "minus" : "divide"
                    }
                }
            }
        }
    }
}
