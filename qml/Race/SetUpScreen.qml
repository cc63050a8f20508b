pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// Choosing a race, by pictures. The last choices are kept, so Start is the only tap needed.
Item {
    id: root

    required property SetUpModel setUp

    // Where the style cards are small, the chosen one is shown large above them.
    readonly property bool showsPoster: Theme.portrait || Theme.lowReach
    readonly property real rowHeight: Math.round((!Theme.lowReach ? 15 : Theme.portrait ? 9.4 : 12.5) * Theme.unit)

    signal optionsWanted
    signal startWanted

    Landscape {
        anchors.fill: parent
        horizon: controls.y + styles.height * (root.showsPoster ? 0.3 : 0.8)
    }

    Art {
        name: "race/track/tufts"
        tiled: true
        y: root.height - height
        width: root.width
        height: Math.round(18 * Theme.unit)
    }

    Heading {
        id: heading

        text: qsTr("Choose your race")
    }

    Lazy {
        readonly property real ceiling: heading.y + heading.height + Theme.margin
        readonly property real room: controls.y - ceiling - Theme.margin

        active: root.showsPoster
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(ceiling + (room - height) / 2)
        width: Math.round(Math.max(0, Math.min(controls.width, 1.6 * room)))
        height: Math.round(width / 1.6)
        sourceComponent: Panel {
            radius: 0.05 * width

            Art {
                anchors.fill: parent
                anchors.margins: Math.round(Theme.unit)
                name: "race/cards/" + root.setUp.style
            }
        }
    }

    Column {
        id: controls

        // In landscape, Start fits between the corner keys of low reach.
        readonly property real footing: Theme.lowReach && Theme.portrait ? Theme.chrome + Theme.margin : Theme.margin

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(root.showsPoster ? root.height - height - footing : (root.height + Theme.chrome - height) / 2)
        width: Math.min(root.width - 2 * Theme.margin, Math.round((Theme.portrait ? 96 : 166) * Theme.unit))
        spacing: Math.round((root.showsPoster ? 2 : 3) * Theme.unit)

        KeyGrid {
            id: styles

            width: parent.width
            columns: 3
            ActionGroup.name: heading.text

            Repeater {
                model: Choices.styles

                StyleKey {
                    width: styles.cell
                    compact: Theme.lowReach && !Theme.portrait
                    checked: root.setUp.style === modelData
                    onTapped: root.setUp.style = modelData
                }
            }
        }

        KeyGrid {
            id: sets

            width: parent.width
            columns: Theme.portrait ? 2 : 4
            ActionGroup.name: qsTr("Questions")

            Repeater {
                model: Choices.sets

                Key {
                    required property int index
                    required property string modelData

                    objectName: "set-" + modelData
                    width: sets.cell
                    height: root.rowHeight
                    picture: "race/icons/set-" + modelData
                    text: Choices.setNames[index]
                    checkable: true
                    checked: root.setUp.factSet === modelData
                    onTapped: root.setUp.factSet = modelData
                }
            }

            Key {
                objectName: "options"
                width: sets.cell
                height: root.rowHeight
                color: Qt.lighter(Theme.sky, 1.4)
                picture: "race/icons/pace-" + root.setUp.pace
                text: qsTr("Pace: %1").arg(Choices.paceName(root.setUp.pace))
                onTapped: root.optionsWanted()

                // Says that there is more behind this key than the pace.
                Badge {
                    x: parent.width - Math.round(0.8 * width)
                    y: -Math.round(0.2 * height)
                    size: 5.4
                    glyph: "settings"
                    color: Theme.card
                }
            }
        }

        MainKey {
            objectName: "start"
            anchors.horizontalCenter: parent.horizontalCenter
            width: Math.round(60 * Theme.unit)
            height: root.rowHeight
            color: Theme.orange
            text: qsTr("Start")
            textSize: Theme.lowReach ? Theme.heading : Theme.title
            ActionGroup.name: text
            onTapped: root.startWanted()
        }
    }
}
