pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Ui

// What to practise.
Sheet {
    id: root

    required property SettingsModel setUp

    readonly property list<string> drillNames: [qsTr("Read the beads"), qsTr("Make a number"), qsTr("Easy sums"), qsTr("Friends of 5"), qsTr("Friends of 10"), qsTr("All sums"), qsTr("Columns"), qsTr("Multiplying"), qsTr("Dividing"), qsTr("Decimals")]
    readonly property list<string> drillIcons: ["eye", "target", "plus", "palm", "swap", "star", "column", "times", "divide", "decimal"]
    readonly property list<string> signNames: [qsTr("Adding"), qsTr("Taking away"), qsTr("Both")]
    readonly property bool sums: ["direct", "five", "ten", "mixed", "columns"].includes(setUp.chosen.drill)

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
            columns: 5
            spacing: Math.round(Theme.unit)
            ActionGroup.name: root.title

            Repeater {
                model: root.setUp.choices("drill")

                ChoiceKey {
                    id: drill

                    width: drills.cell
                    height: Math.round(10 * Theme.unit)
                    setUp: root.setUp
                    setting: "drill"
                    name: root.drillNames[index]

                    Icon {
                        id: symbol

                        anchors.horizontalCenter: parent.horizontalCenter
                        y: Math.round(0.6 * Theme.unit)
                        size: 3.9
                        glyph: root.drillIcons[drill.index]
                    }

                    Label {
                        x: Math.round(1.2 * Theme.unit)
                        y: symbol.y + symbol.height
                        width: drill.width - 2 * x
                        height: parent.height - y - Math.round(0.7 * Theme.unit)
                        text: drill.name
                        size: 2.5 / Theme.textScale
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: Theme.leastPixelSize(1.5)
                        horizontalAlignment: Text.AlignHCenter
                        Accessible.ignored: true
                    }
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
