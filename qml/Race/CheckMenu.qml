pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.GameKit
import Numberyard.Kit
import Numberyard.Race.Model
import Numberyard.Ui

// Before the tables check: what it is, the pupil's scores so far, and the access arrangements.
Item {
    id: root

    required property RaceModel race
    readonly property SettingsModel arrangements: race.check.arrangements
    readonly property list<string> switches: ["largeType", "nextKey", "pad", "aloud", "warning", "adult"]

    objectName: "checkMenu"

    Country {
        anchors.fill: parent
        name: "meadow"
    }

    Heading {
        width: Math.round((Theme.portrait ? 44 : 56) * Theme.unit)
        text: qsTr("Tables check")
    }

    Panel {
        id: card

        x: controls.x
        y: Theme.chrome + Theme.margin
        width: controls.width
        height: Math.min(controls.y - y - Theme.margin - Theme.lip, Math.round(60 * Theme.unit))

        Label {
            id: words

            x: Theme.margin
            y: Math.round(Theme.unit)
            width: card.width - 2 * x
            height: Math.round(history.visible ? 7 * Theme.unit : 0.42 * card.height)
            text: qsTr("25 questions, with 6 seconds for each. Your score comes at the end.")
            size: history.visible ? Theme.body : Theme.heading
            fitted: true
            horizontalAlignment: Text.AlignHCenter

            Spoken {
                rank: Spoken.Prompt
            }
        }

        Row {
            id: sample

            readonly property int side: Math.max(1, Math.min(card.height - y - 2 * Theme.margin, 0.2 * card.width))

            visible: !history.visible
            x: Math.round((card.width - width) / 2)
            y: words.y + words.height
            spacing: Theme.margin

            Art {
                name: "common/badges/clock"
                width: sample.side
                height: width
            }

            Formula {
                width: 3 * sample.side
                height: sample.side
                notation: "7 * 8 = ?"
                Accessible.ignored: true
            }
        }

        CheckHistory {
            id: history

            anchors.horizontalCenter: parent.horizontalCenter
            y: words.y + words.height
            height: card.height - y - Theme.unit
            room: words.width
            sittings: root.race.check.history
        }
    }

    Column {
        id: controls

        x: Math.round((root.width - width) / 2)
        y: root.height - height - (Theme.lowReach && Theme.portrait ? Theme.chrome + Theme.margin : Theme.margin)
        width: Math.min(root.width - 2 * Theme.margin, Math.round(140 * Theme.unit))
        spacing: Math.round(Theme.unit)

        KeyGrid {
            id: colours

            width: parent.width
            columns: Choices.checkColours.length
            ActionGroup.name: qsTr("Colours")

            Repeater {
                model: Choices.checkColours

                ChoiceKey {
                    id: scheme

                    width: colours.cell
                    setUp: root.arrangements
                    setting: "colours"
                    color: Choices.checkPapers[index]
                    name: Choices.checkColourNames[index]

                    Label {
                        anchors.centerIn: parent
                        text: "12"
                        size: Theme.heading
                        color: Choices.checkInks[scheme.index]
                        Accessible.ignored: true
                    }
                }
            }
        }

        KeyGrid {
            id: toggles

            width: parent.width
            columns: Theme.portrait ? 2 : 3
            spacing: Math.round(Theme.unit)
            ActionGroup.name: qsTr("Switches")

            Repeater {
                model: root.switches.length

                SettingToggle {
                    required property int index

                    width: toggles.cell
                    setUp: root.arrangements
                    setting: root.switches[index]
                    glyph: ["text-size", "next", "keypad", "speak", "sound", "teacher"][index]
                    label: [qsTr("Large type"), qsTr("Next key between questions"), qsTr("Number pad"), qsTr("Read aloud"), qsTr("Sound before time is up"), qsTr("An adult types")][index]
                }
            }
        }

        MainKey {
            objectName: "startCheck"
            anchors.horizontalCenter: parent.horizontalCenter
            width: Math.round(56 * Theme.unit)
            color: Theme.orange
            text: qsTr("Start")
            ActionGroup.name: text
            onTapped: root.race.startCheck()
        }
    }
}
