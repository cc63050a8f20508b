pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Photon.Model
import Numberyard.Ui

// The worlds, with the Endless and the Workshop that use all their pieces.
Item {
    id: root

    required property PhotonModel photon

    readonly property WorldsModel worlds: photon.forge.worlds
    readonly property int highScore: photon.forge.records.highScore
    readonly property real ceiling: Theme.lowReach ? height / 2 + Theme.unit : Theme.chrome + Theme.margin

    signal pageWanted(int page)

    component Extra: Key {
        width: Math.round(Math.min(46 * Theme.unit, (root.width - (Theme.lowReach && !Theme.portrait ? 46 : 6) * Theme.unit) / 2))
        height: Math.round(Math.max(44, (Theme.lowReach ? 8.4 : 10.5) * Theme.unit))
    }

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
        text: qsTr("Worlds")
    }

    KeyGrid {
        id: grid

        readonly property int lines: root.worlds.worlds.length / columns

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(root.ceiling)
        width: Math.min(root.width - 2 * Theme.margin, Math.round((Theme.lowReach ? 150 : 132) * Theme.unit))
        columns: Theme.portrait ? 3 : 4
        spacing: Theme.lowReach ? Math.round(Theme.unit) : Theme.gap
        ActionGroup.name: qsTr("Worlds")

        Repeater {
            model: root.worlds.worlds

            WorldKey {
                required property listCard modelData
                required property int index

                width: grid.cell
                height: Math.floor((extras.y - root.ceiling) / grid.lines - grid.spacing)
                card: modelData
                primary: index === root.worlds.nextWorld
                onTapped: {
                    root.worlds.world = index;
                    root.pageWanted(PhotonModel.WorldPage);
                }
            }
        }
    }

    Row {
        id: extras

        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - height - (Theme.lowReach && Theme.portrait ? Theme.chrome + Theme.gap : Theme.margin)
        spacing: Theme.gap
        ActionGroup.name: qsTr("Ways to play")

        Extra {
            objectName: "numbers-mode"
            icon: "infinity"
            text: qsTr("Endless with numbers") + (root.highScore > 0 ? ` (${root.highScore})` : "")
            onTapped: root.photon.forge.startRun()
        }

        Extra {
            objectName: "sketch-mode"
            icon: "pencil"
            text: qsTr("Workshop with numbers")
            onTapped: root.pageWanted(PhotonModel.SketchPage)
        }
    }
}
