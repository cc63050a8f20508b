pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// The campaign's levels, and the total of their best scores.
Item {
    id: root

    required property PhotonModel photon

    readonly property RecordsModel records: photon.records
    readonly property real ceiling: Theme.lowReach ? height / 2 + Theme.unit : Theme.chrome + 3 * Theme.unit
    readonly property real floor: height - (Theme.lowReach ? Theme.chrome + Theme.unit : 3 * Theme.unit)

    Lab {
        anchors.fill: parent
    }

    Lux {
        visible: Theme.lowReach
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(root.ceiling - height - 2 * Theme.unit)
        height: Math.round(34 * Theme.unit)
    }

    Heading {
        objectName: "total-score"
        text: qsTr("Score: %1 of %2").arg(root.records.totalScore).arg(root.records.mostScore)
    }

    KeyGrid {
        id: grid

        readonly property int lines: Math.ceil(root.records.cards.length / columns)

        objectName: "level-grid"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(root.ceiling)
        width: Math.min(root.width - 2 * Theme.margin, Math.round(166 * Theme.unit))
        columns: Theme.lowReach ? (Theme.portrait ? 5 : 10) : Theme.portrait ? 3 : 5
        spacing: Theme.lowReach ? Math.round(Theme.unit) : Theme.margin
        ActionGroup.name: qsTr("Levels")

        Repeater {
            model: root.records.cards

            LevelKey {
                required property levelCard modelData

                width: grid.cell
                height: Math.floor(Math.min(Theme.lowReach ? 13 * Theme.unit : root.height, (root.floor - root.ceiling + grid.spacing) / grid.lines - grid.spacing))
                card: modelData
                primary: card.number === root.records.next.number
                onTapped: root.photon.playLevel(card.number)
            }
        }
    }
}
