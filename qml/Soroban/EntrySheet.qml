pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// Typing a sum for Show me, or a number for Explore.
Sheet {
    id: root

    required property EntryModel entry

    objectName: "entrySheet"
    title: entry.wantsSum ? qsTr("Type any sum") : qsTr("Type a number")
    info: Entry {
        Digits.chosen: true
        text: root.entry.text
        refusal: root.entry.refusal
        advice: root.entry.wantsSum ? qsTr("Such as 99 + 8, 37 × 6 or 85 ÷ 28") : qsTr("The beads will show it.")
    }
    controls: Column {
        spacing: digits.spacing
        ActionGroup.name: root.title

        DigitKeys {
            id: digits

            width: parent.width
            onTyped: digit => root.entry.type(digit)
        }

        KeyGrid {
            id: signs

            width: parent.width
            layoutDirection: Qt.LeftToRight
            columns: root.entry.wantsSum ? 7 : 2
            spacing: digits.spacing

            Repeater {
                model: root.entry.wantsSum ? ["plus", "minus", "times", "divide"] : []

                Key {
                    required property int index
                    required property string modelData

                    objectName: modelData
                    width: signs.cell
                    height: digits.keyHeight
                    color: Theme.sun
                    icon: modelData
                    name: [qsTr("Plus"), qsTr("Minus"), qsTr("Times"), qsTr("Divided by")][index]
                    onTapped: root.entry.type("+−×÷".charAt(index))
                }
            }

            Key {
                objectName: "point"
                visible: root.entry.wantsSum
                width: signs.cell
                height: digits.keyHeight
                text: root.entry.point
                textSize: Theme.heading
                name: qsTr("Decimal point")
                onTapped: root.entry.type(text)
            }

            Key {
                objectName: "eraseEntry"
                width: signs.cell
                height: digits.keyHeight
                icon: "erase"
                name: qsTr("Erase")
                onTapped: root.entry.erase()
            }

            Key {
                objectName: "clearEntry"
                width: signs.cell
                height: digits.keyHeight
                icon: "broom"
                name: qsTr("Clear")
                onTapped: root.entry.clear()
            }
        }

        SheetKeys {
            width: parent.width
            text: root.entry.wantsSum ? qsTr("Show me") : qsTr("Set the beads")
            onClosed: root.entry.close()
            onAccepted: root.entry.submit()
        }
    }
}
