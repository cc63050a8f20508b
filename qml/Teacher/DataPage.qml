import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// Backing up and merging, and the pupils whom only a teacher can decide about.
DeskPage {
    id: root

    required property DataModel moving
    required property bool visiting

    title: qsTr("Move data")
    detail: moving.matching ? "" : qsTr("The order does not matter, and merging a file twice does no harm.")
    tools: [
        DeskKey {
            objectName: "backUp"
            visible: !root.visiting
            icon: "backup"
            text: qsTr("Back up to a file")
            onTapped: root.moving.backUp()
        },
        DeskKey {
            objectName: "mergeFile"
            icon: "merge"
            text: qsTr("Merge a file")
            onTapped: root.moving.mergeFile()
        },
        DeskKey {
            objectName: "separate"
            visible: root.moving.anyJoined
            icon: "pair"
            text: qsTr("Undo a join")
            onTapped: root.moving.separate()
        },
        DeskKey {
            objectName: "joinAll"
            visible: root.moving.anyPlain
            strong: true
            icon: "check"
            text: qsTr("Each is one child: join them all")
            onTapped: root.moving.joinAll()
        }
    ]

    Grid {
        id: steps

        readonly property real across: Math.floor((root.width + spacing) / columns - spacing)
        readonly property real down: Theme.portrait ? Math.floor((root.body.height - spacing) / 2) : root.body.height

        visible: !root.moving.matching && !root.visiting
        columns: Theme.portrait ? 1 : 2
        spacing: Desk.gap
        layoutDirection: Theme.direction

        DataStep {
            width: steps.across
            height: steps.down
            from: "board"
            to: "tablets"
            text: qsTr("1. Back up the board, and merge that file on each tablet. They now have your class.")
        }

        DataStep {
            width: steps.across
            height: steps.down
            from: "tablets"
            to: "board"
            text: qsTr("2. After lessons, back up each tablet, and merge those files here.")
        }
    }

    DataStep {
        anchors.fill: parent
        visible: !root.moving.matching && root.visiting
        from: "tablets"
        to: "board"
        by: "waves"
        text: qsTr("The records are on the school's server, and are backed up there.")
    }

    DeskTable {
        anchors.fill: parent
        visible: root.moving.matching
        model: root.moving.table
        name: root.title
        hint: qsTr("Only you can tell about these pupils. Tap each to decide.")
    }
}
