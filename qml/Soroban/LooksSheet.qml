pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Abacus
import Numberyard.GameKit
import Numberyard.Soroban.Model
import Numberyard.Ui

// The soroban's rods and looks, and the school's order of working, with a soroban to try them on.
Sheet {
    id: root

    required property SorobanModel soroban

    readonly property SettingsModel setUp: soroban.setUp
    readonly property list<string> shapeNames: [qsTr("Diamond beads"), qsTr("Round beads"), qsTr("Square beads")]
    readonly property list<string> colouringNames: [qsTr("A colour for each place"), qsTr("Colours for heaven and earth"), qsTr("Alternating colours"), qsTr("Plain wood")]
    readonly property list<string> switches: ["numerals", "placeNames", "restingBeads", "unitDots"]
    readonly property list<string> switchNames: [qsTr("Numerals"), qsTr("Place names"), qsTr("Resting beads"), qsTr("Unit dots")]

    signal closed

    objectName: "looksSheet"
    title: qsTr("Your soroban")
    info: Item {
        id: stand

        height: Math.round(34 * Theme.unit)

        ChosenAbacus {
            anchors.centerIn: parent
            soroban: root.soroban
            roomWidth: stand.width
            roomHeight: stand.height
            rods: root.setUp.chosen.rods
            value: "987654321987654321".slice(-rods)
            animated: false
        }
    }
    controls: Column {
        spacing: Theme.gap

        KeyGrid {
            id: beads

            width: parent.width
            columns: 7
            spacing: Math.round(Theme.unit)
            ActionGroup.name: qsTr("Beads")

            Repeater {
                model: root.setUp.choices("shape")

                ChoiceKey {
                    id: shapeKey

                    width: beads.cell
                    setUp: root.setUp
                    setting: "shape"
                    name: root.shapeNames[index]

                    BeadArt {
                        anchors.centerIn: parent
                        width: Math.round(8.4 * Theme.unit)
                        height: Math.round(5.4 * Theme.unit)
                        shape: shapeKey.modelData
                    }
                }
            }

            Repeater {
                model: root.setUp.choices("colouring")

                ChoiceKey {
                    id: colouringKey

                    width: beads.cell
                    setUp: root.setUp
                    setting: "colouring"
                    name: root.colouringNames[index]

                    Grid {
                        anchors.centerIn: parent
                        columns: 3

                        Repeater {
                            model: 6

                            BeadArt {
                                required property int index

                                width: Math.round(3.4 * Theme.unit)
                                height: Math.round(2.8 * Theme.unit)
                                shape: root.setUp.chosen.shape
                                color: Beads.colourOf(colouringKey.modelData, 2 - index % 3, index < 3)
                            }
                        }
                    }
                }
            }
        }

        KeyGrid {
            id: shown

            width: parent.width
            columns: 4
            spacing: beads.spacing
            ActionGroup.name: qsTr("What is shown")

            Repeater {
                model: root.switches

                Key {
                    required property int index
                    required property string modelData

                    objectName: "shows-" + modelData
                    width: shown.cell
                    height: Math.round(9.5 * Theme.unit)
                    text: root.switchNames[index]
                    textSize: Theme.small
                    checkable: true
                    checked: root.setUp.chosen[modelData]
                    Accessible.role: Accessible.CheckBox
                    onTapped: root.setUp.choose(modelData, !checked)
                }
            }
        }

        KeyGrid {
            id: rest

            width: parent.width
            columns: 2

            Stepper {
                width: rest.cell
                setUp: root.setUp
                setting: "rods"
                text: qsTr("%n rod(s)", "", value)
            }

            Toggle {
                objectName: "complementFirst"
                width: rest.cell
                height: Math.round(9.5 * Theme.unit)
                glyph: "swap"
                label: qsTr("Friend first (−2\u00a0+5)")
                on: root.setUp.chosen.order === "first"
                ActionGroup.name: label
                onTapped: root.setUp.choose("order", on ? "last" : "first")
            }
        }

        MainKey {
            objectName: "closeLooks"
            width: parent.width
            height: Math.round(9.5 * Theme.unit)
            icon: "check"
            text: qsTr("Done")
            textSize: 4
            ActionGroup.name: text
            onTapped: root.closed()
        }
    }
}
