pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// Typing the name of a pupil or a class.
TextSheet {
    id: root

    required property DialogModel dialog
    property bool shifted: false
    // 0 has the plain letters.
    property int page: 0
    readonly property int pages: 1 + Math.ceil(accents.length / 4)
    readonly property int nextPage: (page + 1) % pages
    readonly property bool ownAlphabet: accents[0].charCodeAt(0) > 0x24f
    // A word begins with a capital, unless Shift says otherwise.
    readonly property bool capital: " '-".includes(text.slice(-1)) !== shifted
    //: The keyboard's second page: at most 10, 10, 9 and 7 to a row. Put your own alphabet here if it is not Latin.
    //: A long alphabet may go on over further pages of four such rows.
    readonly property list<string> accents: qsTr("ÁÀÂÄÃÅÆÇČÉ ÈÊËĞÍÌÎÏŁÑ ÓÒÔÖÕØŒŞŠ ÚÙÛÜÝŽß").split(" ")

    function small(row: string): string {
        // Or Turkish's İ would become two keys: an i and a dot.
        return row.replace("İ", "i").toLowerCase();
    }

    objectName: "nameSheet"
    open: dialog.kind === DialogModel.Text
    title: dialog.title
    refusal: dialog.refusal
    longest: 60
    onEdited: {
        shifted = false;
        // An accent comes singly, but another alphabet stays.
        page = ownAlphabet ? page : 0;
    }
    onOwnAlphabetChanged: page = ownAlphabet ? 1 : 0
    Component.onCompleted: page = ownAlphabet ? 1 : 0

    controls: Item {
        height: space.y + space.height

        Keyboard {
            id: keyboard

            width: parent.width
            rows: (root.page > 0 ? root.accents.slice(4 * root.page - 4, 4 * root.page) : letters).map(row => root.capital ? row : root.small(row))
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
                color: root.page > 0 ? Theme.sun : Theme.sand
                text: root.small(root.accents[4 * Math.max(0, root.nextPage - 1)].substr(0, 2))
                name: qsTr("Accents")
                onTapped: root.page = root.nextPage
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
