pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// Choosing a race, by pictures. The last choices are kept, so Start is the only tap needed.
Item {
    id: root

    required property SetUpModel setUp
    required property LineUpModel lineUp

    readonly property bool solo: setUp.players === "solo"
    readonly property bool wholeClass: setUp.players === "whole-class"
    readonly property bool compact: Theme.lowReach && !Theme.portrait
    // Where the cards are small or there are none, a picture of the race is shown large above the keys.
    readonly property bool showsPoster: Theme.portrait || Theme.lowReach || wholeClass
    readonly property real rowHeight: Math.round((!Theme.lowReach ? 13 : Theme.portrait ? 9.4 : 12.5) * Theme.unit)

    signal optionsWanted
    signal playersWanted
    signal factsWanted
    signal pupilWanted(int lane)
    signal laneFactsWanted(int lane)
    signal pageWanted(int page)
    signal startWanted

    Landscape {
        anchors.fill: parent
        horizon: controls.y + (root.wholeClass ? 0 : sets.y) * (root.showsPoster ? 0.3 : 0.75)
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

        text: root.solo ? qsTr("Choose your race") : Choices.playersName(root.setUp.players)
    }

    Lazy {
        readonly property real ceiling: heading.y + heading.height + Theme.margin
        readonly property real room: controls.y - ceiling - Theme.margin

        active: root.showsPoster
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(ceiling + (room - height) / 2)
        width: Math.round(Math.max(0, Math.min(controls.width, 1.6 * room)))
        height: Math.round(width / 1.6)
        sourceComponent: Poster {
            setUp: root.setUp
        }
    }

    Column {
        id: controls

        // In landscape, the last row fits between the corner keys of low reach.
        readonly property real footing: Theme.lowReach && Theme.portrait ? Theme.chrome + Theme.margin : Theme.margin

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(root.showsPoster ? root.height - height - footing : (root.height + Theme.chrome - height) / 2)
        width: Math.min(root.width - 2 * Theme.margin, Math.round((Theme.portrait ? 96 : 166) * Theme.unit))
        spacing: Math.round((root.showsPoster ? 2 : 2.4) * Theme.unit)

        KeyGrid {
            id: styles

            visible: root.solo
            width: parent.width
            columns: 3
            ActionGroup.name: heading.text

            Repeater {
                model: Choices.styles

                StyleKey {
                    width: styles.cell
                    name: root.setUp.nameOfStyle(modelData)
                    compact: root.compact
                    checked: root.setUp.style === modelData
                    onTapped: root.setUp.style = modelData
                }
            }
        }

        Lazy {
            active: !root.solo && !root.wholeClass
            visible: active
            width: parent.width
            sourceComponent: LineUp {
                lineUp: root.lineUp
                compact: root.compact
                cardHeight: Math.round((root.compact ? 16 : Theme.lowReach ? 27 : 40) * Theme.unit)
                onPupilWanted: lane => root.pupilWanted(lane)
                onFactsWanted: lane => root.laneFactsWanted(lane)
            }
        }

        SetKeys {
            id: sets

            width: parent.width
            setUp: root.setUp
            columns: root.compact ? 10 : 5
            keyHeight: Theme.portrait || Theme.lowReach ? root.rowHeight : Math.round(9.8 * Theme.unit)
            onFactsWanted: root.factsWanted()
        }

        Row {
            id: last

            readonly property real extra: root.compact || Theme.portrait ? 0 : Math.round(4 * Theme.unit)
            readonly property real room: Math.min(controls.width, Math.round((root.compact ? 88 : 160) * Theme.unit)) - 2 * (Theme.target + spacing) - 2 * extra
            readonly property real side: Math.floor((extra > 0 ? 0.3 : 0.2) * room)

            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Theme.gap
            layoutDirection: Theme.direction
            ActionGroup.name: start.text

            Key {
                objectName: "kit"
                width: Theme.target + last.extra
                height: root.rowHeight
                picture: "railway/icons/kit"
                name: qsTr("Maths kit")
                onTapped: root.pageWanted(RaceModel.Kit)
            }

            Key {
                objectName: "players"
                width: last.side
                height: root.rowHeight
                color: Qt.lighter(Theme.sky, 1.4)
                picture: "race/icons/" + root.setUp.players
                name: Choices.playersName(root.setUp.players)
                text: last.extra > 0 ? name : ""
                textSize: 3
                onTapped: root.playersWanted()
            }

            MainKey {
                id: start

                objectName: "start"
                width: last.room - 2 * (last.side + last.spacing)
                height: root.rowHeight
                color: Theme.orange
                text: qsTr("Start")
                textSize: last.room < 100 * Theme.unit ? Theme.heading : Theme.title
                onTapped: root.startWanted()
            }

            Key {
                objectName: "options"
                visible: !root.wholeClass
                width: last.side
                height: root.rowHeight
                color: Qt.lighter(Theme.sky, 1.4)
                picture: "race/icons/pace-" + root.setUp.pace
                name: qsTr("Pace: %1").arg(root.setUp.nameOfPace(root.setUp.pace))
                text: last.extra > 0 ? name : ""
                textSize: 3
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

            Key {
                objectName: "tablesCheck"
                width: Theme.target + last.extra
                height: root.rowHeight
                picture: "railway/icons/check"
                name: qsTr("Tables check")
                onTapped: root.pageWanted(RaceModel.TablesCheck)
            }
        }
    }
}
