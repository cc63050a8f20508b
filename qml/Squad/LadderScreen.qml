pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Squad.Model
import Numberyard.Ui

// The rivals, from the bottom of the ladder to its top. Each is a shadow until the one before it is beaten.
Item {
    id: root

    required property SquadLadder ladder

    readonly property real ceiling: Theme.lowReach ? height / 2 + Theme.unit : Theme.chrome + 3 * Theme.unit
    readonly property real floor: height - (Theme.lowReach ? Theme.chrome + Theme.unit : 3 * Theme.unit)

    Art {
        visible: Theme.lowReach
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(root.ceiling - height - 2 * Theme.unit)
        width: Math.round(34 * Theme.unit)
        height: width
        name: root.ladder.rivals[root.ladder.nextRung].picture
    }

    Heading {
        text: qsTr("Ladder")
    }

    KeyGrid {
        id: grid

        readonly property int lines: root.ladder.rivals.length / columns

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(root.ceiling)
        width: Math.min(root.width - 2 * Theme.margin, Math.round(128 * Theme.unit))
        columns: Theme.lowReach ? (Theme.portrait ? 4 : 6) : Theme.portrait ? 3 : 4
        ActionGroup.name: qsTr("Ladder")

        Repeater {
            model: root.ladder.rivals

            Key {
                id: key

                required property listCard modelData
                required property int index

                objectName: "rung-" + modelData.key
                width: grid.cell
                height: Math.floor((root.floor - root.ceiling + grid.spacing) / grid.lines - grid.spacing)
                name: modelData.on ? modelData.text : qsTr("Rival %1, locked").arg(index + 1)
                enabled: modelData.on
                primary: index === root.ladder.nextRung
                color: primary ? Theme.sun : enabled ? Theme.card : Theme.sand
                onTapped: root.ladder.climb(index)

                Art {
                    id: face

                    anchors.horizontalCenter: parent.horizontalCenter
                    y: Math.round(0.5 * Theme.unit)
                    width: Math.round(Math.min(0.8 * key.width, title.y - y))
                    height: width
                    name: key.modelData.picture + (key.modelData.share > 0 ? "-beaten" : "")
                    wash: key.modelData.on ? Tokens.clear : Tokens.grey
                }

                Label {
                    x: Math.round(Theme.unit)
                    text: key.index + 1
                    Accessible.ignored: true
                }

                Label {
                    id: title

                    visible: key.modelData.on
                    x: Math.round(Theme.unit)
                    y: stars.y - height
                    width: key.width - 2 * x
                    height: Math.round(3.9 * Theme.unit)
                    text: key.modelData.text
                    size: 2.9
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Theme.leastPixelSize(1.5)
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }

                Stars {
                    id: stars

                    visible: key.modelData.on
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: parent.height - Math.round((size + 0.4) * Theme.unit)
                    won: key.modelData.share
                    size: Theme.lowReach ? 2.6 : 3.6
                }

                Icon {
                    visible: !key.modelData.on
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: title.y + Math.round(Theme.unit)
                    glyph: "lock"
                    size: 4.6
                }
            }
        }
    }
}
