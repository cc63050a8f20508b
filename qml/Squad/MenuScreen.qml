pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Ui

// The rules and the opponent, by pictures, and Play between the first match and the ladder.
Item {
    id: root

    required property SettingsModel setUp
    required property bool newcomer

    readonly property bool friendly: setUp.chosen["rival"] === "friend"
    readonly property bool compact: Theme.lowReach

    signal startWanted
    signal guideWanted
    signal ladderWanted

    component Poster: Key {
        id: key

        required property string modelData
        required property int index
        required property string drawing
        required property real aspect
        readonly property int inset: Theme.unit
        readonly property bool flat: height < 16 * Theme.unit

        checkable: true

        Art {
            id: picture

            name: "squad/cards/" + key.drawing
            x: key.flat ? key.inset : Math.round((key.width - width) / 2)
            y: key.inset
            width: Math.round(key.aspect * height)
            height: Math.round(Math.min((key.width - 2 * key.inset) / key.aspect, key.height - (key.flat ? 3.4 : 9) * Theme.unit))
        }

        Label {
            x: key.flat ? picture.x + picture.width + key.inset : key.inset
            y: key.flat ? 0 : picture.y + picture.height
            width: key.width - x - key.inset
            height: parent.height - y
            text: key.name
            size: 3.8
            fitted: key.flat
            fontSizeMode: key.flat ? Text.Fit : Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }

    Repeater {
        model: ["red", "blue"]

        Pose {
            required property string modelData
            readonly property int above: column.y - 2 * Theme.unit
            readonly property bool atTop: Theme.portrait || root.compact

            side: modelData
            pose: side === "red" ? "rock" : "scissors"
            width: Math.max(1, Math.round(atTop ? Math.min(42 * Theme.unit, above - 8 * Theme.unit) : Math.min(42 * Theme.unit, column.x - Theme.margin)))
            x: Math.round(atTop ? root.width / 2 - (side === "red" ? width : 0) : side === "red" ? (column.x - width) / 2 : root.width - (column.x + width) / 2)
            y: atTop ? above - height : root.height - height - Math.round(8 * Theme.unit)
        }
    }

    Panel {
        anchors.fill: column
        anchors.margins: -Theme.gap
        radius: 1.5 * Theme.corner
        color: Theme.paper
    }

    Column {
        id: column

        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - height - (Theme.portrait && root.compact ? Theme.chrome + 3 * Theme.gap : Math.round((root.compact ? 3 : 6) * Theme.unit))
        width: Math.round((root.compact && !Theme.portrait ? Math.min(124, root.width / Theme.unit - 46) : 92) * Theme.unit)
        spacing: Theme.margin

        KeyGrid {
            id: rules

            width: parent.width
            columns: 2
            ActionGroup.name: qsTr("Ways to play")

            Repeater {
                model: ["memory", "classic"]

                Poster {
                    objectName: "rules-" + modelData
                    width: rules.cell
                    height: Math.round((root.compact ? 13 : 36) * Theme.unit)
                    drawing: modelData
                    aspect: 1.6
                    name: index === 0 ? qsTr("Memory") : qsTr("Classic")
                    // Two players share one screen, which could not show Classic's squads to one alone.
                    checked: root.friendly ? index === 0 : root.setUp.chosen["rules"] === modelData
                    onTapped: {
                        root.setUp.choose("rules", modelData);
                        if (root.friendly && index === 1)
                            root.setUp.choose("rival", "easy");
                    }
                }
            }
        }

        KeyGrid {
            id: rivals

            width: parent.width
            columns: 4
            ActionGroup.name: qsTr("Opponent")

            Repeater {
                model: ["easy", "medium", "hard", "friend"]

                Poster {
                    objectName: "rival-" + modelData
                    width: rivals.cell
                    height: Math.round((root.compact ? 16.5 : 26) * Theme.unit)
                    drawing: index === 3 ? "two" : modelData
                    aspect: 1
                    name: [qsTr("Easy"), qsTr("Medium"), qsTr("Hard"), qsTr("Two players")][index]
                    checked: root.setUp.chosen["rival"] === modelData
                    onTapped: root.setUp.choose("rival", modelData)
                }
            }
        }

        KeyGrid {
            id: ways

            width: parent.width
            columns: 3
            ActionGroup.name: play.text

            Key {
                objectName: "guided"
                width: ways.cell
                height: play.height
                picture: "squad/cards/guided"
                text: qsTr("First match")
                pointedAt: root.newcomer
                onTapped: root.guideWanted()
            }

            MainKey {
                id: play

                objectName: "start"
                width: ways.cell
                text: qsTr("Play")
                onTapped: root.startWanted()
            }

            Key {
                objectName: "ladder"
                width: ways.cell
                height: play.height
                picture: "squad/cards/ladder"
                text: qsTr("Ladder")
                onTapped: root.ladderWanted()
            }
        }
    }
}
