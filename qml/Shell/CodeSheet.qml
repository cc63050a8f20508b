pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Shell.Model
import Numberyard.Ui

// Typing the lesson code that is on the board.
TextSheet {
    id: root

    required property NextModel next

    objectName: "codeSheet"
    title: qsTr("Lesson code")
    advice: qsTr("Type the code from the board.")
    longest: 80
    onEdited: refusal = ""
    onOpenChanged: {
        refusal = "";
        if (open)
            begin("");
    }

    controls: Keyboard {
        rows: ["1234567890", "ABCDEFGH", "JKMNPQRST", "VWXYZ"]
        acceptName: qsTr("Start")
        onTyped: text => root.type(text)
        onErased: root.erase()
        onClosed: root.open = false
        onAccepted: root.refusal = root.next.enter(root.text)
    }
}
