pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// The keys of a task that is worked on the beads and then typed. It is narrow, to leave them the room.
Flow {
    id: root

    required property SorobanModel soroban

    readonly property TaskModel task: soroban.task
    readonly property bool asking: task.phase === TaskModel.Working
    readonly property bool paper: task.mode === TaskModel.Paper
    readonly property int columns: Theme.portrait || Theme.lowReach ? 5 : 3
    readonly property int cell: Math.max(44, (Theme.portrait ? 16 : 9.2) * Theme.unit)
    readonly property int keyHeight: Math.max(44, (Theme.lowReach || Theme.portrait ? 8.4 : 9.4) * Theme.unit)

    signal handInWanted

    component PadKey: Key {
        property int cells: 1

        width: cells * (root.cell + root.spacing) - root.spacing
        height: root.keyHeight
        enabled: root.asking
    }

    width: columns * (cell + spacing) - spacing
    spacing: Math.round(Theme.unit)
    ActionGroup.name: qsTr("Answer")

    TypedField {
        width: root.width
        height: root.keyHeight
        text: root.task.typed
        active: root.asking
    }

    Repeater {
        model: 10

        PadKey {
            required property int index

            objectName: "digit-" + text
            text: (index + 1) % 10
            textSize: Theme.heading
            onTapped: root.task.type((index + 1) % 10)
        }
    }

    PadKey {
        id: sign

        objectName: "sign"
        visible: root.task.signKey !== TaskModel.NoSign
        color: Theme.sun
        text: root.task.sign
        textSize: Theme.heading
        name: root.task.signKey === TaskModel.Minus ? qsTr("Minus") : root.task.signKey === TaskModel.Point ? qsTr("Decimal point") : qsTr("Remainder")
        onTapped: root.task.typeSign()
    }

    PadKey {
        objectName: "erase"
        cells: sign.visible ? 1 : 2
        icon: "erase"
        name: qsTr("Erase")
        onTapped: root.task.erase()
    }

    PadKey {
        objectName: root.paper ? "nextPart" : "hint"
        color: root.paper ? "#c9e8fd" : Theme.card
        icon: root.paper ? "" : "bulb"
        text: root.paper ? "»" + root.soroban.paper.nextSign : ""
        textSize: Theme.body / Theme.textScale
        name: root.paper ? qsTr("Next part of the paper") : qsTr("Hint")
        onTapped: root.paper ? root.soroban.paper.nextPart() : root.task.hint()
    }

    PadKey {
        readonly property bool goesOn: root.paper || root.task.canGoOn

        objectName: root.task.canGoOn ? "next" : "check"
        cells: 2
        enabled: root.asking || root.task.canGoOn
        primary: true
        color: enabled ? Theme.leaf : Theme.card
        icon: root.task.canGoOn ? "next" : "check"
        name: goesOn ? qsTr("Next") : qsTr("Check")
        onTapped: {
            if (root.task.canGoOn)
                root.task.next();
            else
                root.task.check();
            Feedback.screenChanged();
        }
    }

    PadKey {
        objectName: "previousQuestion"
        visible: root.paper
        icon: "previous"
        name: qsTr("Previous question")
        onTapped: root.soroban.paper.turn(-1)
    }

    PadKey {
        objectName: "nextQuestion"
        visible: root.paper
        icon: "next"
        name: qsTr("Next question")
        onTapped: root.soroban.paper.turn(1)
    }

    PadKey {
        objectName: "handIn"
        visible: root.paper
        cells: root.columns - 2
        color: Theme.sun
        icon: "flag"
        name: qsTr("Hand in")
        text: cells > 1 ? name : ""
        onTapped: root.handInWanted()
    }
}
