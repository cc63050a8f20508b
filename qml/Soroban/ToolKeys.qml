pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// The keys of a round that is played on the beads. Each has a fixed place, so none moves under a finger.
Item {
    id: root

    required property SorobanModel soroban

    readonly property TaskModel task: soroban.task
    readonly property bool exploring: task.mode === TaskModel.Explore
    readonly property bool showing: task.mode === TaskModel.ShowMe
    readonly property bool asked: !exploring && !showing && task.phase === TaskModel.Working
    readonly property int keyWidth: (Theme.portrait ? 31 : 18) * Theme.unit
    readonly property int keyHeight: (Theme.lowReach ? 11.6 : 15) * Theme.unit
    readonly property int spacing: Theme.lowReach ? Theme.unit : Theme.gap

    signal looksWanted

    component Slot: ToolKey {
        // 0, 1 or 2.
        required property int slot

        x: Theme.portrait ? slot * (width + root.spacing) : 0
        y: Theme.portrait ? 0 : slot * (height + root.spacing)
        width: root.keyWidth
        height: root.keyHeight
    }

    width: Theme.portrait ? 3 * keyWidth + 2 * spacing : keyWidth
    height: Theme.portrait ? keyHeight : 3 * keyHeight + 2 * spacing
    ActionGroup.name: qsTr("Tools")

    Slot {
        objectName: "looks"
        slot: 0
        visible: root.exploring
        glyph: "palette"
        name: qsTr("Looks")
        onTapped: root.looksWanted()
    }

    Slot {
        objectName: "setNumber"
        slot: 1
        visible: root.exploring
        glyph: "keypad"
        name: qsTr("Number")
        onTapped: root.soroban.entry.askForNumber(root.soroban.board.rods)
    }

    Slot {
        objectName: "clear"
        slot: 2
        visible: root.exploring
        glyph: "broom"
        name: qsTr("Clear")
        onTapped: root.soroban.board.move("0")
    }

    Slot {
        objectName: "newSum"
        slot: 0
        visible: root.showing
        primary: root.task.succeeded
        glyph: "pencil"
        name: qsTr("New sum")
        onTapped: root.soroban.entry.askForSum()
    }

    Slot {
        objectName: "stepBack"
        slot: 1
        visible: root.showing && root.task.canGoBack
        glyph: "back"
        name: qsTr("Step back")
        onTapped: root.task.back()
    }

    Slot {
        objectName: "stepForward"
        slot: 2
        visible: root.showing && !root.task.succeeded
        primary: true
        glyph: "next"
        name: qsTr("Step on")
        onTapped: root.task.forward()
    }

    Slot {
        objectName: "hint"
        slot: root.task.mode === TaskModel.Lesson ? 2 : 1
        visible: root.asked
        glyph: "bulb"
        name: qsTr("Hint")
        onTapped: root.task.hint()
    }

    Slot {
        objectName: "check"
        slot: 2
        visible: root.asked && !root.task.guided
        primary: true
        glyph: "check"
        name: qsTr("Check")
        onTapped: {
            root.task.check();
            Feedback.screenChanged();
        }
    }

    Slot {
        objectName: "next"
        slot: 2
        visible: root.task.canGoOn
        pointedAt: root.task.phase === TaskModel.Opening
        primary: true
        glyph: "next"
        name: qsTr("Next")
        onTapped: {
            root.task.next();
            Feedback.screenChanged();
        }
    }
}
