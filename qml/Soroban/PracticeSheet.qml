pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Ui

// What to practise.
Sheet {
    id: root

    required property SettingsModel setUp

    readonly property list<string> drillNames: [qsTr("Read the beads"), qsTr("Make a number"), qsTr("Easy sums"), qsTr("Friends of 5"), qsTr("Friends of 10"), qsTr("All sums")]
    readonly property list<string> drillIcons: ["eye", "target", "plus", "palm", "swap", "star"]
    readonly property list<string> signNames: [qsTr("Adding"), qsTr("Taking away"), qsTr("Both")]
    readonly property bool sums: setUp.chosen.drill !== "read" && setUp.chosen.drill !== "set"

    signal closed
    signal startWanted

    objectName: "practiceSheet"
    title: qsTr("Practice")
    info: ModeNote {
        mode: "practice"
        text: qsTr("Ten questions, with no arrows unless you ask. The ones you find tricky come more often.")
    }
    controls: Column {
        spacing: Theme.gap

        KeyGrid {
            id: drills

            width: parent.width
            columns: 3
            ActionGroup.name: root.title

            Repeater {
                model: root.setUp.choices("drill")

                ChoiceKey {
                    width: drills.cell
                    setUp: root.setUp
                    setting: "drill"
                    icon: root.drillIcons[index]
                    text: root.drillNames[index]
                    textSize: 3
                }
            }
        }

        Row {
            spacing: Theme.gap

            KeyGrid {
                id: signs

                width: Math.round(0.42 * drills.width)
                columns: 3
                spacing: Math.round(0.5 * Theme.unit)
                visible: root.sums
                ActionGroup.name: qsTr("Signs")

                Repeater {
                    model: root.setUp.choices("signs")

                    ChoiceKey {
                        width: signs.cell
                        setUp: root.setUp
                        setting: "signs"
                        name: root.signNames[index]
                        icon: ["plus", "minus", "plus-minus"][index]
                    }
                }
            }

            KeyGrid {
                id: sizes

                width: drills.width - (signs.visible ? signs.width + Theme.gap : 0)
                columns: 4
                spacing: signs.spacing
                ActionGroup.name: qsTr("Size of the numbers")

                Repeater {
                    model: root.setUp.choices("digits")

                    ChoiceKey {
                        width: sizes.cell
                        setUp: root.setUp
                        setting: "digits"
                        name: qsTr("%n digit(s)", "", index + 1)
                        text: "9".repeat(index + 1)
                    }
                }
            }
        }

        SheetKeys {
            width: parent.width
            text: qsTr("Start")
            onClosed: root.closed()
            onAccepted: root.startWanted()
        }
    }
}
