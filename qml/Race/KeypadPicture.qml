pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Ui

// The keypad, six keys wide, for the demonstration. It takes no touches.
Grid {
    id: root

    readonly property int eraseSlot: 5
    readonly property int enterSlot: 11
    // -1 for none.
    property int pressedSlot: -1
    readonly property size keySize: Qt.size(Math.round(8.5 * Theme.unit), Math.round(11 * Theme.unit))

    // Low on the key, so that a finger there leaves its digit in sight.
    function spotOn(slot: int): point {
        return Qt.point(x + slot % columns * (keySize.width + spacing) + 0.75 * keySize.width, y + Math.floor(slot / columns) * (keySize.height + spacing) + 0.55 * keySize.height);
    }

    columns: 6
    spacing: Math.round(Theme.unit)

    Repeater {
        model: ["1", "2", "3", "4", "5", "", "6", "7", "8", "9", "0", ""]

        KeyCap {
            id: cap

            required property int index
            required property string modelData

            width: root.keySize.width
            height: root.keySize.height
            color: index === root.enterSlot ? Theme.leaf : index === root.eraseSlot ? Theme.sand : Theme.card
            down: index === root.pressedSlot

            Caption {
                anchors.fill: parent
                text: cap.modelData
                icon: cap.index === root.enterSlot ? "check" : cap.index === root.eraseSlot ? "erase" : ""
                textSize: (icon === "" ? 5 : 3.6) / Theme.textScale
            }
        }
    }
}
