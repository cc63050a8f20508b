pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// The three levels, the two ways to play, and the teacher's sets.
Item {
    id: root

    required property AlgebraModel algebra

    readonly property list<deckCard> sets: algebra.decks.offered
    readonly property int keyHeight: Math.max(44, (Theme.lowReach ? 8 : 9.5) * Theme.unit)
    readonly property int floor: height - (Theme.lowReach && Theme.portrait ? Theme.chrome + Theme.gap : Theme.margin)
    readonly property int ceiling: Theme.lowReach ? height / 2 + 1 : (Theme.portrait ? 32 : 20) * Theme.unit

    signal welcomeWanted
    signal editorWanted

    component WordKey: DarkKey {
        id: key

        property alias glyph: symbol.glyph

        height: root.keyHeight

        Icon {
            id: symbol

            x: Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            size: 4.2
            color: key.checked ? Phosphor.gold : Phosphor.pale
        }

        Label {
            x: symbol.glyph === "" ? Theme.unit : symbol.x + symbol.width + Math.round(0.5 * Theme.unit)
            width: key.width - x - Theme.gap
            height: parent.height
            text: key.name
            color: symbol.color
            fitted: true
            elide: Text.ElideRight
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }

    Title {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(Theme.lowReach ? (root.ceiling - height) / 2 : root.ceiling - height - 0.5 * Theme.unit)
        width: Math.round(88 * Theme.unit)
        text: qsTr("MathMaster")
        color: Phosphor.green
        size: 13 * Theme.unit
    }

    Column {
        id: column

        readonly property int room: root.floor - root.ceiling - choices.height - spacing - (own.visible ? own.height + spacing : 0)

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round((root.ceiling + root.floor - height) / 2)
        // In low reach it stays between the corner keys.
        width: Math.round(Math.min(136 * Theme.unit, root.width - (Theme.portrait ? 12 : Theme.lowReach ? 43 : 8) * Theme.unit))
        spacing: Theme.gap

        KeyGrid {
            id: levels

            width: parent.width
            columns: Theme.portrait && !Theme.lowReach ? 1 : 3
            ActionGroup.name: qsTr("Levels")

            Repeater {
                model: 3

                Column {
                    id: level

                    required property int index
                    readonly property deckCard card: root.algebra.decks.levels[index]

                    LevelKey {
                        width: levels.cell
                        height: Math.min(Math.round(1.3 * width), levels.columns === 3 ? column.room - score.height : Math.floor((column.room - 2 * levels.spacing) / 3) - score.height)
                        card: level.card
                        primary: level.index === 0
                        onTapped: root.algebra.start(level.card.deck)
                    }

                    Mono {
                        id: score

                        leftPadding: Theme.unit
                        rightPadding: Theme.unit
                        width: levels.cell
                        height: Math.round(4.4 * Theme.unit)
                        text: qsTr("Stars: %1/%2").arg(level.card.stars).arg(3 * level.card.problems)
                        size: 2.7

                        Rectangle {
                            z: -1
                            anchors.fill: parent
                            color: Phosphor.black
                        }
                    }
                }
            }
        }

        KeyGrid {
            id: own

            visible: root.sets.length > 0
            width: parent.width
            columns: Math.max(1, Math.min(Theme.portrait ? 3 : 6, root.sets.length))
            ActionGroup.name: qsTr("Own equations")

            Repeater {
                model: root.sets.length

                WordKey {
                    required property int index
                    readonly property deckCard card: root.sets[Math.min(index, root.sets.length - 1)] ?? root.algebra.decks.levels[0]

                    objectName: "set-" + index
                    width: own.cell
                    name: card.name
                    edge: Phosphor.amber
                    onTapped: root.algebra.start(card.deck)
                }
            }
        }

        KeyGrid {
            id: choices

            width: parent.width
            columns: Theme.portrait ? 2 : 4
            ActionGroup.name: qsTr("Ways to play")

            Repeater {
                model: ["reveal", "write"]

                WordKey {
                    required property string modelData

                    objectName: "mode-" + modelData
                    width: choices.cell
                    glyph: modelData === "write" ? "pencil" : "eye"
                    name: modelData === "write" ? qsTr("Write it") : qsTr("Reveal")
                    checkable: true
                    checked: root.algebra.setUp.chosen["mode"] === modelData
                    onTapped: root.algebra.setUp.choose("mode", modelData)
                }
            }

            WordKey {
                objectName: "ownEquations"
                width: choices.cell
                glyph: "keypad"
                name: qsTr("Own equations")
                onTapped: editing.ask()

                PinGate {
                    id: editing

                    onGranted: root.editorWanted()
                }
            }

            WordKey {
                objectName: "backToWelcome"
                width: choices.cell
                glyph: "back"
                name: qsTr("Back to Welcome")
                onTapped: root.welcomeWanted()
            }
        }
    }
}
