pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Photon.Model
import Numberyard.Ui

// One world's poster, and its levels.
Item {
    id: root

    required property ForgeModel forge

    readonly property WorldsModel worlds: forge.worlds
    readonly property listCard card: worlds.worlds[worlds.world]
    readonly property real floor: height - (Theme.lowReach ? Theme.chrome + Theme.unit : 3 * Theme.unit)

    Lab {
        anchors.fill: parent
    }

    Heading {
        objectName: "worldName"
        text: root.card.text
    }

    Art {
        name: root.card.picture
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.chrome + Theme.margin
        width: Math.round(1.6 * height)
        height: Math.max(1, Math.round(Math.min(grid.y - y - Theme.margin, grid.width / 1.6)))
    }

    KeyGrid {
        id: grid

        objectName: "level-grid"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(root.floor - height)
        width: Math.min(root.width - 2 * Theme.margin, Math.round(108 * Theme.unit))
        columns: 3
        spacing: Theme.lowReach ? Math.round(Theme.unit) : Theme.gap
        ActionGroup.name: qsTr("Levels")

        Repeater {
            model: root.worlds.levels

            LevelKey {
                required property levelCard modelData

                width: grid.cell
                height: Math.round((Theme.lowReach ? (Theme.portrait ? 18 : 11.5) : Theme.portrait ? 22 : 17) * Theme.unit)
                card: modelData
                primary: card.number === root.worlds.nextLevel
                onTapped: root.forge.playLevel(card.number)
            }
        }
    }
}
