pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Room.Model
import Numberyard.Ui

// How a pupil's device stands with its room.
Sheet {
    id: root

    required property RoomModel room

    signal joinWanted

    objectName: "memberSheet"
    title: room.number > 0 && room.part !== RoomModel.Alone ? qsTr("Device %1").arg(room.number) : qsTr("The room")
    info: Column {
        spacing: Theme.gap

        Message {
            textName: "roomStatus"
            width: parent.width
            height: Math.round(24 * Theme.unit)
            text: root.room.status
            glyph: root.room.connected ? "check" : "room"
            tone: root.room.connected ? Theme.leaf : Theme.sun
        }

        Pictures {
            visible: names !== ""
            anchors.horizontalCenter: parent.horizontalCenter
            names: root.room.pictures
            side: Math.round(14 * Theme.unit)
        }
    }
    controls: KeyGrid {
        id: keys

        columns: root.room.free ? 2 : 1
        ActionGroup.name: root.title

        Key {
            objectName: "joinAnother"
            visible: root.room.free
            width: keys.cell
            height: Math.round(10 * Theme.unit)
            icon: "room"
            text: qsTr("Join a room")
            onTapped: {
                root.open = false;
                root.joinWanted();
            }
        }

        MainKey {
            objectName: "closeSheet"
            width: keys.cell
            height: Math.round(10 * Theme.unit)
            icon: "check"
            text: qsTr("OK")
            onTapped: root.open = false
        }
    }
}
