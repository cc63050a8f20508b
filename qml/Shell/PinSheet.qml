pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// Asks for the teacher's PIN, or has one chosen. Keys do not sink, since a class can see the board.
Sheet {
    id: root

    required property ShellModel shell
    property PinGate waiting

    readonly property PinModel pin: shell.pin

    objectName: "pinSheet"
    breadth: 84
    info: Entry {
        text: "•".repeat(root.pin.typed)
        advice: root.pin.advice
        refusal: root.pin.refusal
    }
    controls: Column {
        spacing: Theme.gap

        DigitKeys {
            width: parent.width
            discreet: true
            ActionGroup.name: root.title
            onTyped: digit => root.pin.type(digit)
        }

        KeyGrid {
            id: actions

            width: parent.width
            columns: 3
            ActionGroup.name: accept.text

            Key {
                objectName: "closeSheet"
                width: actions.cell
                height: accept.height
                icon: "cross"
                text: qsTr("Close")
                onTapped: root.pin.cancel()
            }

            Key {
                objectName: "erasePin"
                width: actions.cell
                height: accept.height
                color: Theme.sand
                icon: "erase"
                name: qsTr("Erase")
                onTapped: root.pin.erase()
            }

            MainKey {
                id: accept

                objectName: "accept"
                width: actions.cell
                height: Math.round(10 * Theme.unit)
                icon: "check"
                text: qsTr("OK")
                textSize: 4
                onTapped: root.pin.submit()
            }
        }
    }

    // The title stays as it was while the sheet leaves.
    Binding on title {
        when: root.pin.open
        value: root.pin.title
        restoreMode: Binding.RestoreNone
    }

    Connections {
        target: Feedback

        function onTeacherWanted(gate: QtObject): void {
            root.waiting = gate as PinGate;
            root.pin.ask(root.waiting.purpose, root.waiting.admitsCover);
        }
    }

    Connections {
        target: root.pin

        function onPassed(asCover: bool): void {
            root.waiting?.granted(asCover);
        }
    }

    Chrome {
        preferences: root.shell.preferences
        available: false
    }
}
