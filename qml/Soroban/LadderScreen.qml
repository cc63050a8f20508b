import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// The ten belts.
Item {
    id: root

    required property LadderModel ladder

    signal chosen(int kyu)

    Room {
        anchors.fill: parent
        horizon: Theme.lowReach ? stairs.y - 5 * Theme.unit : 0.86 * root.height
    }

    Tutor {
        visible: Theme.lowReach
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(stairs.y - height)
        height: Math.round(36 * Theme.unit)
    }

    Heading {
        id: heading

        text: qsTr("Win your belts")
    }

    Stairs {
        id: stairs

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(Theme.lowReach ? root.height / 2 : Theme.chrome + Theme.unit)
        width: Math.min(root.width - 2 * Theme.margin, Math.round(162 * Theme.unit))
        height: root.height - y - Math.round(Theme.lowReach ? Theme.chrome + Theme.unit : 3 * Theme.unit)
        columns: Theme.portrait && !Theme.lowReach ? 2 : 5
        cards: root.ladder.belts
        next: root.ladder.nextKyu
        ActionGroup.name: heading.text
        onChosen: key => root.chosen(Number(key))
    }
}
