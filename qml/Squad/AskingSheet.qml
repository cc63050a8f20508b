pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// The coach's question about an attack, and then its answer.
Sheet {
    id: root

    required property AskingModel asking

    readonly property bool answered: asking.given >= 0

    objectName: "askingSheet"
    title: !answered ? qsTr("Predict, then see") : asking.given === asking.right ? qsTr("Well predicted!") : qsTr("Not quite. Count with me.")
    info: Column {
        spacing: Theme.gap

        Item {
            id: scene

            width: parent.width
            height: Math.round((root.asking.tree ? 33 : 29) * Theme.unit)

            Pose {
                id: mine

                anchors.verticalCenter: parent.verticalCenter
                width: Math.round(22 * Theme.unit)
                side: "red"
                pose: root.asking.weapon
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("You have: %1").arg(Names.of(pose))

                Spoken {
                    rank: Spoken.Prompt
                }
            }

            Caption {
                id: heading

                visible: !root.asking.tree
                x: mine.width
                width: scene.width - x
                height: Math.round(7 * Theme.unit)
                picture: "squad/blue/hidden"
                // A flag or a trap makes more cases than there are fighters.
                text: root.asking.odds.total === 1 ? qsTr("You can tell what it is:") : (root.asking.cases.some(kind => kind.picture.includes("roles")) ? qsTr("There are %1 equally likely cases:") : qsTr("It could be any one of these %1:")).arg(root.asking.odds.total)
            }

            CaseRow {
                visible: !root.asking.tree
                x: Math.round(heading.x + (heading.width - width) / 2)
                y: heading.height
                height: scene.height - y
                room: heading.width
                cases: root.asking.cases
                total: root.asking.odds.total
            }

            Lazy {
                x: mine.width
                active: root.asking.tree
                sourceComponent: Tree {
                    width: scene.width - mine.width
                    height: scene.height
                    odds: root.asking.odds
                    solved: root.answered
                }
            }
        }

        Label {
            objectName: "question"
            width: parent.width
            height: Math.round(12 * Theme.unit)
            text: root.asking.text
            size: 3.9
            fitted: true
            horizontalAlignment: Text.AlignHCenter

            Spoken {
                rank: Spoken.Prompt
            }
        }
    }
    controls: Column {
        spacing: Theme.gap

        KeyGrid {
            id: options

            width: parent.width
            columns: Math.max(1, root.asking.options.length)
            spacing: Math.round(Theme.unit)
            ActionGroup.name: root.asking.text

            Repeater {
                model: root.asking.options

                Key {
                    id: option

                    required property int index
                    required property string modelData
                    readonly property bool stacked: modelData.includes("/") && modelData.split("/").every(part => Number.isInteger(Number(part)))

                    objectName: "option-" + index
                    width: options.cell
                    height: Math.round(13.5 * Theme.unit)
                    enabled: !root.answered
                    text: stacked ? "" : modelData
                    name: modelData
                    textSize: 3.1
                    silent: true
                    color: index === root.asking.right ? Tokens.success : index === root.asking.given ? Tokens.danger : Theme.card
                    onTapped: root.asking.answer(index)

                    StackedFraction {
                        visible: option.stacked
                        anchors.centerIn: parent
                        height: Math.round(10 * Theme.unit)
                        text: option.stacked ? option.modelData : ""
                        Accessible.ignored: true
                    }

                    Badge {
                        visible: option.index === root.asking.right || option.index === root.asking.given
                        x: option.width - width
                        y: -Math.round(height / 2)
                        color: Theme.card
                        glyph: option.index === root.asking.right ? "check" : "cross"
                    }
                }
            }
        }

        Row {
            spacing: Theme.gap
            layoutDirection: Theme.direction
            ActionGroup.name: qsTr("What next?")

            Key {
                id: back

                objectName: "closeSheet"
                width: Math.round(0.4 * options.width)
                height: attack.height
                icon: "back"
                text: qsTr("Think again")
                onTapped: root.asking.close()
            }

            MainKey {
                id: attack

                objectName: "attack"
                width: options.width - back.width - Theme.gap
                height: Math.round(10 * Theme.unit)
                enabled: root.answered
                color: enabled ? Theme.leaf : Theme.sand
                icon: "bolt"
                text: qsTr("Attack!")
                textSize: 4
                onTapped: root.asking.attack()
            }
        }
    }
}
