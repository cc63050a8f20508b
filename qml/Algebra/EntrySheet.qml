pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Algebra.Model
import Numberyard.Ui

// Typing or pasting an equation, or naming a set.
Sheet {
    id: root

    required property EditorModel editor
    // It stays as it was while the sheet leaves.
    property int asked: EditorModel.Equation
    readonly property bool naming: asked === EditorModel.Name

    objectName: "entrySheet"
    open: editor.asking !== EditorModel.Nothing
    title: naming ? qsTr("Name the set") : asked === EditorModel.Change ? qsTr("Change the equation") : qsTr("Add an equation")
    onOpenChanged: {
        if (open)
            asked = editor.asking;
    }
    info: Entry {
        text: root.editor.text
        refusal: root.editor.refusal
        advice: root.editor.advice
    }
    controls: Item {
        height: keyboard.height

        Keyboard {
            id: keyboard

            width: parent.width
            acceptSpan: root.naming ? 1 : 2
            rows: root.naming ? letters : ["1234567890", "x+−×÷=().,", "/^abnty", ""]
            acceptName: root.asked === EditorModel.Equation ? qsTr("Add") : qsTr("Done")
            onTyped: text => root.editor.type(text)
            onErased: root.editor.erase()
            onClosed: root.editor.close()
            onAccepted: root.editor.submit()
        }

        Item {
            ActionGroup.name: qsTr("Tools")

            KeyboardKey {
                objectName: "space"
                across: keyboard.across
                row: root.naming ? 3 : 2
                column: root.naming ? 8 : 7
                span: root.naming ? 1 : 2
                name: qsTr("Space")
                icon: "space"
                onTapped: root.editor.type(" ")
            }

            KeyboardKey {
                objectName: "paste"
                across: keyboard.across
                visible: !root.naming
                row: 3
                column: 1
                span: 4
                icon: "paste"
                text: qsTr("Paste")
                textSize: Theme.body
                onTapped: root.editor.paste()
            }

            KeyboardKey {
                objectName: "clearEntry"
                across: keyboard.across
                visible: !root.naming
                row: 3
                column: 5
                span: 3
                icon: "bin"
                text: qsTr("Clear")
                textSize: Theme.body
                onTapped: root.editor.clear()
            }
        }
    }
}
