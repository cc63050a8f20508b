import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// What the class sees.
Item {
    id: root

    required property TeacherModel teacher
    readonly property OfferModel offer: teacher.offer

    Empty {
        visible: !root.teacher.group.real
        text: qsTr("Add a class first. Then choose here which games it sees.")
    }

    Item {
        anchors.fill: parent
        visible: root.teacher.group.real

        GameCards {
            id: games

            kind: "offeredGame"
            cards: root.offer.games
            onChosen: key => root.offer.toggle(key)
        }

        Hint {
            id: hint

            y: games.height + Theme.gap
            text: qsTr("The class sees only what is ticked.")
        }

        CardGrid {
            kind: "offered"
            cards: root.offer.parts
            checkable: true
            least: Qt.size(30, 11)
            y: hint.y + hint.height + Theme.gap
            width: root.width
            height: bar.above - y
            ActionGroup.name: hint.text
            onChosen: key => root.offer.toggle(key)
        }

        ActionBar {
            id: bar

            count: 1

            BarKey {
                objectName: "classPace"
                icon: "clock"
                text: qsTr("Pace of the race: %1").arg(root.offer.pace)
                onTapped: root.offer.choosePace()
            }
        }
    }
}
