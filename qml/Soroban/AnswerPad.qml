import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// The keys of a round whose answers are typed.
Column {
    id: root

    required property TaskModel task

    readonly property bool asking: task.phase === TaskModel.Working
    readonly property bool flashing: task.mode === TaskModel.Flash || task.dictated

    width: Math.round((Theme.portrait ? 80 : 49) * Theme.unit)
    spacing: digits.spacing
    ActionGroup.name: qsTr("Answer")

    TypedField {
        width: root.width
        height: digits.keyHeight
        text: root.task.typed
        active: root.asking
    }

    DigitKeys {
        id: digits

        width: root.width
        keyHeight: Math.round((Theme.portrait ? 9.5 : 11.5) * Theme.unit)
        enabled: root.asking
        gold: root.task.goldDigit
        onTyped: digit => root.task.type(digit)
    }

    Row {
        spacing: digits.spacing

        Key {
            objectName: "hint"
            width: digits.cell
            height: digits.keyHeight
            enabled: root.asking
            icon: root.flashing ? "again" : "bulb"
            name: root.flashing ? qsTr("Show the numbers again") : qsTr("Hint")
            onTapped: root.task.hint()
        }

        Key {
            objectName: "erase"
            width: digits.cell
            height: digits.keyHeight
            enabled: root.asking
            icon: "erase"
            name: qsTr("Erase")
            pointedAt: root.task.goldKey === TaskModel.Erase
            onTapped: root.task.erase()
        }

        MainKey {
            objectName: root.task.canGoOn ? "next" : "check"
            width: 3 * digits.cell + 2 * digits.spacing
            height: digits.keyHeight
            enabled: root.asking || root.task.canGoOn
            color: pointedAt ? Theme.sun : enabled ? Theme.leaf : Theme.card
            pointedAt: root.task.goldKey === TaskModel.Enter
            icon: root.task.canGoOn ? "next" : "check"
            text: root.task.canGoOn ? qsTr("Next") : qsTr("Check")
            textSize: 3.8
            onTapped: {
                if (root.task.canGoOn)
                    root.task.next();
                else
                    root.task.check();
                Feedback.screenChanged();
            }
        }
    }
}
