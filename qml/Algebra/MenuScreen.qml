pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// The three levels, the way to the chapters, the ways to play, and the teacher's sets.
Item {
    id: root

    required property AlgebraModel algebra

    readonly property list<deckCard> sets: algebra.decks.offered
    readonly property int floor: height - (Theme.lowReach && Theme.portrait ? Theme.chrome + Theme.gap : Theme.margin)
    readonly property int ceiling: Theme.lowReach ? height / 2 + 1 : (Theme.portrait ? 32 : 20) * Theme.unit

    signal welcomeWanted
    signal editorWanted
    signal chaptersWanted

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
        width: Math.round(Math.min(156 * Theme.unit, root.width - (Theme.portrait ? 12 : Theme.lowReach ? 43 : 8) * Theme.unit))
        spacing: Theme.gap

        KeyGrid {
            id: levels

            readonly property int scoreHeight: Math.round(4.4 * Theme.unit)
            readonly property int keyHeight: Math.min(Math.round(1.5 * cell), (columns === 4 ? column.room : Math.floor((column.room - spacing) / 2)) - scoreHeight)

            width: parent.width
            columns: Theme.portrait && !Theme.lowReach ? 2 : 4
            ActionGroup.name: qsTr("Levels")

            Repeater {
                model: 3

                Column {
                    id: level

                    required property int index
                    readonly property deckCard card: root.algebra.decks.levels[index]

                    LevelKey {
                        width: levels.cell
                        height: levels.keyHeight
                        card: level.card
                        primary: level.index === 0
                        onTapped: root.algebra.start(level.card.deck)
                    }

                    Mono {
                        leftPadding: Theme.unit
                        rightPadding: Theme.unit
                        width: levels.cell
                        height: levels.scoreHeight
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

            DarkKey {
                id: chapters

                objectName: "chapters"
                width: levels.cell
                height: levels.keyHeight
                name: qsTr("Chapters")
                edge: Phosphor.gold
                onTapped: root.chaptersWanted()

                Balance {
                    x: Theme.unit
                    y: Math.round(0.4 * (word.y - height))
                    width: chapters.width - 2 * x
                    height: Math.min(word.y - Theme.unit, Math.round(1.1 * width))
                    line: "3X-1=X+5"
                    Accessible.ignored: true
                }

                Mono {
                    id: word

                    x: Theme.unit
                    y: chapters.height - Math.round(10 * Theme.unit)
                    width: chapters.width - x - Theme.gap
                    height: chapters.height - y - 2 * Theme.lip
                    text: chapters.name
                    size: 5.4
                    color: Phosphor.gold
                    Accessible.ignored: true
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
            columns: Theme.portrait ? 3 : 5
            ActionGroup.name: qsTr("Ways to play")

            Repeater {
                model: ["reveal", "write", "choose"]

                ModeKey {
                    width: choices.cell
                    setUp: root.algebra.setUp
                    setting: "mode"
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
