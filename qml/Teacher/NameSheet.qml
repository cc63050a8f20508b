pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// Typing the name of a pupil or a class.
TextSheet {
    id: root

    required property DialogModel dialog
    property bool shifted: false
    property bool accented: false
    readonly property bool ownAlphabet: accents[0].charCodeAt(0) > 0x24f
    // A word begins with a capital, unless Shift says otherwise.
    readonly property bool capital: /(^|[ '-])$/.test(text) !== shifted
    //: The keyboard's second page: at most 10, 10, 9 and 7 to a row. Put your own alphabet here if it is not Latin.
    readonly property list<string> accents: qsTr("ÁÀÂÄÃÅÆÇČÉ ÈÊËĞÍÌÎÏŁÑ ÓÒÔÖÕØŒŞŠ ÚÙÛÜÝŽß").split(" ")

    objectName: "nameSheet"
    open: dialog.kind === DialogModel.Text
    title: dialog.title
    refusal: dialog.refusal
    longest: 60
    onEdited: {
        shifted = false;
        // An accent comes singly, but another alphabet stays.
        accented = accented && ownAlphabet;
    }
    onOwnAlphabetChanged: accented = ownAlphabet
    Component.onCompleted: accented = ownAlphabet

    controls: Item {
        height: space.y + space.height

        Keyboard {
            id: keyboard

            width: parent.width
            rows: (root.accented ? root.accents : letters).map(row => root.capital ? row : row.toLowerCase())
            acceptName: qsTr("Done")
            onTyped: text => root.type(text)
            onErased: root.erase()
            onClosed: root.dialog.cancel()
            onAccepted: root.dialog.answer(root.text)
        }

        Item {
            ActionGroup.name: qsTr("Tools")

            KeyboardKey {
                objectName: "shift"
                across: keyboard.across
                row: 4
                column: 0
                color: root.capital ? Theme.sun : Theme.sand
                icon: "shift"
                name: qsTr("Capital letter")
                onTapped: root.shifted = !root.shifted
            }

            KeyboardKey {
                objectName: "accents"
                across: keyboard.across
                row: 4
                column: 1
                color: root.accented ? Theme.sun : Theme.sand
                text: root.accents[0].substr(0, 2).toLowerCase()
                name: qsTr("Accents")
                onTapped: root.accented = !root.accented
            }

            KeyboardKey {
                id: space

                objectName: "key- "
                across: keyboard.across
                row: 4
                column: 2
                span: 4
                icon: "space"
                name: qsTr("Space")
                onTapped: root.type(" ")
            }

            Repeater {
                model: ["'", "-", "."]

                KeyboardKey {
                    required property int index
                    required property string modelData

                    objectName: "key-" + text
                    across: keyboard.across
                    row: 4
                    column: 6 + index
                    text: modelData
                    onTapped: root.type(text)
                }
            }

            KeyboardKey {
                objectName: "systemKeyboard"
                across: keyboard.across
                row: 4
                column: 9
                color: Theme.sand
                icon: "language"
                name: qsTr("The system's keyboard, for other scripts")
                onTapped: {
                    root.begin(root.text);
                    InputMethod.show();
                }
            }
        }
    }

    Connections {
        target: root.dialog

        function onAsked(): void {
            Feedback.screenChanged();
            if (root.open)
                root.begin(root.dialog.text);
        }
    }
}
