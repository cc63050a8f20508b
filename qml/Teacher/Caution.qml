import QtQuick
import Numberyard.Art

// A few words that the teacher should read before going on. With none, it takes no room.
Plate {
    id: root

    property alias text: words.text

    visible: text !== ""
    width: parent?.width ?? 0
    height: text !== "" ? words.height + 2 * Desk.gap : 0
    radius: Desk.corner
    color: Desk.tints[4]

    DeskText {
        id: words

        x: Desk.gap
        y: Desk.gap
        width: root.width - 2 * x
        size: 0.92
        color: Desk.inks[4]
    }
}
