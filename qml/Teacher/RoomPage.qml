import QtQuick
import Numberyard.Art
import Numberyard.Room.Model
import Numberyard.Teacher.Model
import Numberyard.Ui

// Opening or joining a room, and the devices that are in this one.
DeskPage {
    id: root

    required property DevicesModel devices
    readonly property RoomModel room: devices.room
    readonly property bool alone: room.part === RoomModel.Alone
    readonly property bool board: room.part === RoomModel.Board
    readonly property bool admitting: devices.admitting
    readonly property bool listing: board && (admitting ? devices.knocks.length : devices.deviceCount) > 0
    readonly property real below: banner.visible ? banner.height + Desk.gap : 0

    title: admitting ? qsTr("Add devices") : qsTr("Room")
    detail: board && !admitting ? room.mark : ""
    tools: [
        DeskKey {
            objectName: "openRoom"
            visible: root.room.allowed && root.alone
            strong: true
            icon: "room"
            text: qsTr("Open the room")
            onTapped: root.room.open()
        },
        DeskKey {
            objectName: "joinAsTeacher"
            visible: root.room.allowed && root.alone && root.room.free
            icon: "teacher"
            text: qsTr("Join a room as a teacher's device")
            onTapped: root.room.join(true)
        },
        DeskKey {
            objectName: "showLive"
            visible: root.room.allowed && root.room.directs && !root.admitting
            strong: root.listing || !root.board
            icon: "eye"
            text: qsTr("Live view")
            onTapped: root.room.showLive()
        },
        DeskKey {
            objectName: root.admitting ? "stopAdmitting" : "addDevices"
            visible: root.board
            strong: !root.admitting && !root.listing
            icon: root.admitting ? "back" : "plus"
            text: root.admitting ? qsTr("Done") : qsTr("Add devices")
            onTapped: root.devices.admitting = !root.admitting
        },
        DeskKey {
            objectName: root.admitting ? "explainReach" : "invite"
            visible: root.board
            icon: root.admitting ? "help" : "file"
            text: root.admitting ? qsTr("No device comes?") : qsTr("Invitations")
            onTapped: root.admitting ? root.devices.explainReach() : root.devices.invite()
        },
        DeskKey {
            objectName: "oneClass"
            visible: root.admitting
            icon: "pupils"
            text: root.devices.oneClass ? qsTr("Only this class") : qsTr("All classes")
            onTapped: root.devices.oneClass = !root.devices.oneClass
        },
        DeskKey {
            objectName: "admitAll"
            visible: root.admitting
            strong: root.devices.waiting > 0
            icon: "check"
            text: qsTr("Admit all: %1").arg(root.devices.waiting)
            onTapped: root.devices.admitAll()
        },
        DeskKey {
            objectName: "leaveRoom"
            visible: root.room.allowed && (root.board ? !root.admitting : !root.alone && root.room.free)
            icon: "cross"
            text: root.board ? qsTr("Close the room") : qsTr("Leave the room")
            onTapped: root.devices.leave()
        }
    ]
    onAdmittingChanged: Feedback.screenChanged()
    Component.onDestruction: devices.admitting = false

    // The address and its code are read from the children's seats.
    DeskCard {
        id: banner

        visible: root.board && (root.admitting || root.room.status !== "")
        width: root.width
        height: Math.round(code.visible ? 24 * Theme.unit : Math.max(root.admitting ? 9 * Theme.unit : 0, 4 * Desk.em))
        color: root.room.status === "" ? Desk.card : Desk.tints[5]

        DeskText {
            objectName: "roomBanner"
            anchors.fill: parent
            anchors.leftMargin: Desk.margin
            anchors.rightMargin: Desk.margin + (code.visible ? code.width : 0)
            text: root.room.status || (root.devices.address === "" ? qsTr("This machine is on no network.") : qsTr("Address: %1").arg(root.devices.address))
            size: root.room.status !== "" || root.devices.address === "" ? 1.2 : 6 * Theme.unit / Desk.em
            font.bold: true
            wrapMode: Text.WordWrap
            fontSizeMode: Text.Fit
            horizontalAlignment: Text.AlignHCenter
        }

        QrCode {
            id: code

            objectName: "roomCode"
            visible: root.admitting && contents !== ""
            x: banner.width - width - Desk.gap
            y: Math.round((banner.height - height) / 2)
            width: Math.round(22.5 * Theme.unit)
            height: width
            contents: root.devices.link
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("The address as a QR code")
        }
    }

    DataStep {
        visible: !root.listing
        y: root.below
        width: root.width
        height: root.body.height - y
        from: "tablets"
        to: "board"
        by: "waves"
        size: root.admitting ? 1.4 : 1.1
        text: {
            if (root.board && root.admitting && root.devices.link.startsWith("http"))
                return qsTr("On each tablet, tap the room key at home, or open this address in its browser. Then tap the pictures, if this screen shows the same.");
            if (root.board)
                return root.admitting ? qsTr("On each tablet, tap the room key at home. Then tap the pictures, if this screen shows the same.") : qsTr("Tap Add devices. Each tablet joins once, and from then on finds the room by itself.");
            if (root.room.visiting)
                return qsTr("The live view shows the class's devices that have joined the school's server.");
            if (root.room.inBrowser)
                return qsTr("A room needs the installed app on the board. Browsers then join it by opening the board's address.");
            if (!root.room.allowed)
                return qsTr("This machine's policy allows no rooms.");
            return root.room.status || qsTr("Open a room, and the tablets' work comes here by itself. It needs no internet and no account.");
        }
    }

    DeskTable {
        visible: root.listing && !root.admitting
        y: root.below
        width: root.width
        height: root.body.height - y
        model: root.devices.table
        name: qsTr("Devices")
        hint: qsTr("Tap a device to change its classes or to remove it.")
    }

    KnockGrid {
        visible: root.listing && root.admitting
        cards: root.devices.knocks
        y: root.below
        width: root.width
        height: root.body.height - y
        onChosen: key => root.devices.answerKnock(key)
    }
}
