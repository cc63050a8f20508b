import QtQuick
import Numberyard.Room.Model
import Numberyard.Ui

// The way into a room from home, and the one small mark of how things stand with it.
Key {
    id: root

    required property RoomModel room
    readonly property bool inRoom: room.part !== RoomModel.Alone

    objectName: "room"
    visible: room.allowed
    icon: "room"
    name: inRoom ? room.mark : qsTr("Join a room")

    Badge {
        objectName: "roomMark"
        visible: root.inRoom
        x: root.width - Math.round(0.75 * width)
        y: root.height - Math.round(0.95 * height)
        size: 3.9
        color: root.room.connected && root.room.toCome === 0 ? Theme.leaf : Theme.sun
        glyph: root.room.toCome > 0 ? "" : root.room.connected ? "check" : "clock"

        Label {
            visible: root.room.toCome > 0
            anchors.fill: parent
            anchors.margins: Theme.outline
            text: root.room.toCome
            font.pixelSize: Math.max(1, Math.round(0.55 * parent.height))
            minimumPixelSize: 1
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }
}
