pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// The five steps from a soroban with arrows to one in the head, and the size of their numbers.
Item {
    id: root

    required property SorobanModel soroban

    Room {
        anchors.fill: parent
        horizon: sizes.y - 7 * Theme.unit
    }

    Heading {
        id: heading

        text: qsTr("The road to anzan")
    }

    Panel {
        x: Theme.sideways(stairs.x, width, root.width)
        y: tutor.y + tutor.height - Math.round(Theme.unit)
        width: tutor.width
        height: Math.round(2.2 * Theme.unit)
        radius: height / 3
        color: "#b5713a"
    }

    Tutor {
        id: tutor

        x: Theme.sideways(stairs.x, width, root.width)
        y: Theme.chrome + Math.round(2 * Theme.unit)
        height: Math.round(26 * Theme.unit)
        pose: "think"
    }

    Panel {
        x: Theme.sideways(stairs.x + tutor.width + Theme.gap, width, root.width)
        y: tutor.y + Math.round(3 * Theme.unit)
        width: Math.round(70 * Theme.unit)
        height: Math.round(14 * Theme.unit)

        Label {
            anchors.fill: parent
            anchors.margins: Theme.gap
            text: qsTr("Anzan is a soroban in your head. Step by step, the real one fades away.")
            fitted: true
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Stairs {
        id: stairs

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(Theme.lowReach ? root.height / 2 : tutor.y + tutor.height - (Theme.portrait ? -2 : 5) * Theme.unit)
        width: Math.min(root.width - 2 * Theme.margin, Math.round(162 * Theme.unit))
        height: sizes.y - y - Math.round(3 * Theme.unit)
        columns: Theme.portrait && !Theme.lowReach ? 3 : 5
        cards: root.soroban.ladder.road
        next: root.soroban.ladder.nextStep
        ActionGroup.name: heading.text
        onChosen: key => root.soroban.takeStep(key)
    }

    KeyGrid {
        id: sizes

        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - height - (Theme.lowReach && Theme.portrait ? Theme.chrome + Theme.gap : Theme.margin)
        width: Math.round(76 * Theme.unit)
        columns: 4
        ActionGroup.name: qsTr("Size of the numbers")

        Repeater {
            model: root.soroban.setUp.choices("anzanDigits")

            ChoiceKey {
                width: sizes.cell
                setUp: root.soroban.setUp
                setting: "anzanDigits"
                name: qsTr("%n digit(s)", "", index + 1)
                text: "9".repeat(index + 1)
            }
        }
    }
}
