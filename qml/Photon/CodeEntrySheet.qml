pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Photon.Model
import Numberyard.Ui

// Typing a level's code.
Sheet {
    id: root

    required property CodeModel codes

    objectName: "codeEntrySheet"
    title: qsTr("Type a code")
    info: Entry {
        text: root.codes.text
        refusal: root.codes.refusal
        advice: root.codes.checking ? qsTr("Checking the level…") : qsTr("There is no need to type the gaps.")
    }
    controls: Keyboard {
        acceptName: qsTr("Open the level")
        onTyped: text => root.codes.type(text)
        onErased: root.codes.erase()
        onClosed: root.codes.close()
        onAccepted: root.codes.submit()
    }
}
