pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Input
import Numberyard.Loading

// The on-screen keyboard, for a dialog's controls. It is never mirrored.
Item {
    id: root

    //: The letters as they lie on a keyboard in this language: at most 10, 9 and 7 to a row.
    readonly property list<string> letters: ["1234567890"].concat(qsTr("QWERTYUIOP ASDFGHJKL ZXCVBNM").split(" "))
    // Four rows, of at most 10, 10, 9 and 7 characters. The rest of the last two is taken by the other keys.
    property list<string> rows: letters
    property alias acceptSpan: accept.span
    property alias acceptName: accept.name

    readonly property real across: (width + accept.spacing) / 10

    signal typed(string text)
    signal erased
    signal closed
    signal accepted

    component Placed: KeyboardKey {
        across: root.across
    }

    height: accept.y + accept.height
    Digits.chosen: false

    Repeater {
        model: root.rows

        Item {
            id: line

            required property int index
            required property string modelData

            ActionGroup.name: modelData

            Repeater {
                model: line.modelData.split("")

                Placed {
                    required property int index
                    required property string modelData

                    objectName: "key-" + modelData
                    row: line.index
                    column: index + (row === 3 ? 1 : 0)
                    text: modelData
                    color: row === 0 ? "#ffeebd" : Theme.card
                    onTapped: root.typed(modelData)
                }
            }
        }
    }

    Item {
        ActionGroup.name: accept.name

        Placed {
            objectName: "eraseEntry"
            row: 2
            column: 9
            color: Theme.sand
            icon: "erase"
            name: qsTr("Erase")
            onTapped: root.erased()
        }

        Placed {
            objectName: "closeSheet"
            row: 3
            column: 0
            color: Theme.sand
            icon: "back"
            name: qsTr("Close")
            onTapped: root.closed()
        }

        Placed {
            id: accept

            objectName: "accept"
            row: 3
            column: 10 - span
            span: 2
            primary: true
            color: Theme.leaf
            icon: "check"
            onTapped: root.accepted()
        }
    }
}
