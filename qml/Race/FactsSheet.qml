pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// Which sets are mixed, and which tables they hold. For one lane, its pace too.
Sheet {
    id: root

    required property ChoiceModel choice
    property bool withPace: false
    property string line
    property int page: 0
    readonly property list<string> listed: line === "" ? [] : choice.setsOn(line)
    readonly property int across: Theme.lowReach || Theme.portrait ? 3 : 4
    readonly property int perPage: across * (Theme.lowReach ? (withPace ? 1 : 2) : Theme.portrait ? 3 : 2)
    readonly property int pages: Math.max(1, Math.ceil(listed.length / perPage))

    function showLine(key: string): void {
        line = key;
        page = Math.floor(Math.max(0, Array.from(listed).findIndex(set => choice.sets.includes(set))) / perPage);
    }

    objectName: "factsSheet"
    breadth: Theme.lowReach ? 96 : 126
    onOpenChanged: {
        if (open)
            showLine(choice.firstLine());
    }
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
            id: lines

            width: parent.width
            columns: Theme.lowReach ? 8 : 7
            spacing: Math.round(Theme.unit)
            ActionGroup.name: qsTr("Lines")

            Repeater {
                model: root.choice.lines

                Key {
                    required property string modelData

                    objectName: "line-" + modelData
                    width: lines.cell
                    height: Theme.target
                    picture: "railway/icons/line-" + modelData
                    name: root.choice.nameOfLine(modelData)
                    checkable: true
                    checked: root.line === modelData
                    onTapped: root.showLine(modelData)
                }
            }

            // Low reach has no room for another row.
            MainKey {
                objectName: "closeFacts"
                visible: Theme.lowReach
                width: lines.cell
                height: Theme.target
                icon: "check"
                name: qsTr("Done")
                textSize: Theme.body
                onTapped: root.open = false
            }
        }

        Item {
            width: parent.width
            height: Math.ceil(root.perPage / sets.columns) * (sets.keyHeight + sets.spacing) - sets.spacing

            KeyGrid {
                id: sets

                readonly property real keyHeight: Math.round((Theme.lowReach ? 10 : 11.5) * Theme.unit)

                x: Theme.sideways(0, width, parent.width)
                width: parent.width - pager.width - spacing
                columns: root.across
                spacing: Math.round(Theme.unit)
                ActionGroup.name: qsTr("Questions")

                Repeater {
                    model: Array.from(root.listed).slice(root.page * root.perPage, (root.page + 1) * root.perPage)

                    SetKey {
                        required property string modelData

                        objectName: "mix-" + set
                        width: sets.cell
                        height: sets.keyHeight
                        choice: root.choice
                        set: modelData
                        checked: root.choice.sets.includes(set)
                        Accessible.role: Accessible.CheckBox
                        onTapped: root.choice.toggleSet(set)
                    }
                }
            }

            Pager {
                id: pager

                visible: root.pages > 1
                x: Theme.sideways(parent.width - width, width, parent.width)
                height: parent.height
                page: root.page
                pages: root.pages
                onTurned: page => root.page = page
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
            visible: !Theme.lowReach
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
