pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.GameKit
import Numberyard.Shell.Model
import Numberyard.Ui

// The railway as a map: a key for each line, the leg that the train is on, and what can be done at its stop.
Item {
    id: root

    required property ShellModel shell
    readonly property MapModel map: shell.map
    property listCard blank

    objectName: "mapScreen"

    MapWorld {
        readonly property real ceiling: Theme.lowReach ? Theme.margin : lines.y + lines.height + 2 * Theme.gap

        objectName: "mapWorld"
        anchors.fill: parent
        shell: root.shell
        stage: Qt.rect(0, ceiling, width, (Theme.lowReach ? lines.y : keys.y) - ceiling - Theme.unit)
    }

    StopKeys {
        id: keys

        x: Math.round((root.width - width) / 2)
        y: root.height - height - (Theme.lowReach && Theme.portrait ? Theme.chrome + Theme.gap : Theme.margin)
        width: Math.min(root.width - 2 * Theme.margin - (Theme.lowReach && !Theme.portrait ? 4 * (Theme.target + Theme.unit) : 0), Math.round(140 * Theme.unit))
        height: Math.round((Theme.lowReach ? 11 : 14) * Theme.unit)
        map: root.map
    }

    Row {
        id: lines

        readonly property real side: Math.max(Theme.target, Math.round((Theme.portrait || root.width > 150 * Theme.unit ? 11 : 10) * Theme.unit))

        x: Math.round((root.width - width) / 2)
        y: Theme.lowReach ? keys.y - height - Theme.gap : Theme.portrait ? Theme.chrome + Theme.gap : Theme.margin
        spacing: Math.round(Theme.unit)
        layoutDirection: Theme.direction
        ActionGroup.name: qsTr("Lines")

        Repeater {
            model: root.map.lines.length

            Key {
                id: line

                required property int index
                readonly property listCard card: root.map.lines[index] ?? root.blank

                objectName: "line-" + card.key
                width: lines.side
                height: lines.side + Math.round(1.2 * Theme.unit)
                name: card.text
                checkable: true
                checked: card.on
                onTapped: root.map.showLine(card.key)

                Art {
                    name: line.card.picture
                    x: Math.round((line.width - width) / 2)
                    y: Math.round(0.6 * Theme.unit)
                    width: Math.round(0.68 * line.width)
                    height: width
                }

                Meter {
                    visible: line.card.share >= 0
                    x: Math.round(1.2 * Theme.unit)
                    y: parent.height - height - Math.round(0.8 * Theme.unit)
                    width: line.width - 2 * x
                    height: Math.round(1.5 * Theme.unit)
                    share: line.card.share
                }
            }
        }
    }

    Chrome {
        preferences: root.shell.preferences
        leading: [
            Key {
                objectName: "closeMap"
                icon: "home"
                name: qsTr("Home")
                onTapped: root.map.open = false
            },
            Key {
                objectName: "shed"
                picture: "railway/icons/shed"
                name: qsTr("My train")
                pointedAt: root.shell.railway.grown
                onTapped: root.map.inShed = true
            }
        ]
    }
}
