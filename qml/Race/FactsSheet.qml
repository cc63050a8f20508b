pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// Which sets are mixed, and which tables they hold. For one lane, its pace too.
Sheet {
    id: root

    required property ChoiceModel choice
    property bool withPace: false

    objectName: "factsSheet"
    breadth: Theme.lowReach ? 96 : 126
    info: Label {
        height: Math.round(9 * Theme.unit)
        text: root.choice.sets.map(set => root.choice.nameOfSet(set)).join(" + ")
        color: Theme.softInk
        fitted: true
        horizontalAlignment: Text.AlignHCenter
    }
    controls: Column {
        spacing: Math.round(Theme.unit)

        KeyGrid {
            id: sets

            width: parent.width
            // However many sets there are, they keep to one row or two.
            columns: Math.ceil(Math.max(8, root.choice.offeredSets.length) / (Theme.lowReach ? 1 : 2))
            ActionGroup.name: qsTr("Questions")

            Repeater {
                model: root.choice.offeredSets

                Key {
                    required property string modelData

                    objectName: "mix-" + modelData
                    width: sets.cell
                    height: Math.round((Theme.lowReach && root.withPace ? 9.4 : 11.5) * Theme.unit)
                    picture: root.choice.pictureOfSet(modelData)
                    name: root.choice.nameOfSet(modelData)
                    text: Theme.lowReach ? "" : name
                    textSize: 3
                    checkable: true
                    checked: root.choice.sets.includes(modelData)
                    Accessible.role: Accessible.CheckBox
                    onTapped: root.choice.toggleSet(modelData)
                }
            }
        }

        KeyGrid {
            id: tables

            width: parent.width
            columns: 11
            spacing: Math.floor(0.6 * Theme.unit)
            // Its room is kept, so that the keys above do not move under a finger.
            enabled: root.choice.usesTables
            opacity: enabled ? 1 : 0
            ActionGroup.name: qsTr("Tables")

            Repeater {
                model: tables.columns

                Key {
                    required property int index
                    readonly property int table: index + 2

                    objectName: "table-" + table
                    width: tables.cell
                    height: Theme.target
                    text: root.choice.usesTables ? (Theme.lowReach || Theme.portrait ? table : "×" + table) : ""
                    checkable: true
                    checked: root.choice.tables.includes(table)
                    Accessible.role: Accessible.CheckBox
                    onTapped: root.choice.toggleTable(table)
                }
            }
        }

        PaceKeys {
            visible: root.withPace && !root.choice.paceFixed
            width: parent.width
            columns: 8
            choice: root.choice
        }

        MainKey {
            objectName: "closeFacts"
            width: parent.width
            height: Theme.target
            icon: "check"
            text: qsTr("Done")
            textSize: 4
            ActionGroup.name: text
            onTapped: root.open = false
        }
    }
}
