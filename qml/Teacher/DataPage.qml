import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// Backing up and merging, and the pupils whom only a teacher can decide about.
Item {
    id: root

    required property DataModel moving
    readonly property bool matching: moving.matches.length > 0

    KeyGrid {
        id: ways

        width: root.width
        columns: root.moving.anyJoined ? 3 : 2
        ActionGroup.name: qsTr("Move data")

        ToolKey {
            id: backUp

            objectName: "backUp"
            width: ways.cell
            height: Math.round(20 * Theme.unit)
            glyph: "backup"
            name: qsTr("Back up to a file")
            onTapped: root.moving.backUp()
        }

        ToolKey {
            objectName: "mergeFile"
            width: ways.cell
            height: backUp.height
            glyph: "merge"
            name: qsTr("Merge a file")
            onTapped: root.moving.mergeFile()
        }

        ToolKey {
            objectName: "separate"
            visible: root.moving.anyJoined
            width: ways.cell
            height: backUp.height
            glyph: "pair"
            name: qsTr("Undo a join")
            onTapped: root.moving.separate()
        }
    }

    KeyGrid {
        id: steps

        visible: !root.matching
        y: ways.height + Theme.margin
        width: root.width
        height: root.height - y - assurance.height - Theme.gap
        columns: Theme.portrait ? 1 : 2

        DataStep {
            id: outward

            width: steps.cell
            height: Theme.portrait ? Math.floor((steps.height - steps.spacing) / 2) : steps.height
            from: "board"
            to: "tablets"
            text: qsTr("1. Back up the board, and merge that file on each tablet. They now have your class.")
        }

        DataStep {
            width: steps.cell
            height: outward.height
            from: "tablets"
            to: "board"
            text: qsTr("2. After lessons, back up each tablet, and merge those files here.")
        }
    }

    Hint {
        id: assurance

        visible: !root.matching
        y: root.height - height
        text: qsTr("The order does not matter, and merging a file twice does no harm.")
        horizontalAlignment: Text.AlignHCenter
    }

    Hint {
        id: hint

        visible: root.matching
        y: ways.height + Theme.gap
        text: qsTr("Only you can tell about these pupils. Tap each to decide.")
    }

    CardGrid {
        kind: "match"
        cards: root.moving.matches
        least: Qt.size(70, 11.5)
        y: hint.y + hint.height + Theme.unit
        width: root.width
        height: (bar.visible ? bar.above : root.height) - y
        ActionGroup.name: hint.text
        onChosen: key => root.moving.decide(key)
    }

    ActionBar {
        id: bar

        visible: root.moving.anyPlain
        count: 1

        BarKey {
            objectName: "joinAll"
            icon: "check"
            text: qsTr("Each is one child: join them all")
            onTapped: root.moving.joinAll()
        }
    }
}
