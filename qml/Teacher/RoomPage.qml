import QtQuick
import Numberyard.Art
import Numberyard.Room.Model
import Numberyard.Teacher.Model
import Numberyard.Ui

// Opening or joining a room, and the devices that are in this one.
Item {
    id: root

    required property DevicesModel devices
    readonly property RoomModel room: devices.room
    readonly property bool alone: room.part === RoomModel.Alone
    readonly property bool board: room.part === RoomModel.Board
    readonly property bool admitting: devices.admitting
    readonly property bool listing: board && (admitting ? devices.knocks : devices.devices).length > 0

    onAdmittingChanged: Feedback.screenChanged()
    Component.onDestruction: devices.admitting = false

    Panel {
        id: banner

        visible: root.board
        width: root.width
        height: Math.round((code.visible ? 22 : 9) * Theme.unit)
        color: root.room.status === "" ? Theme.card : Theme.wrongFill

        Label {
            objectName: "roomBanner"
            anchors.fill: parent
            anchors.leftMargin: Theme.margin
            anchors.rightMargin: Theme.margin + (code.visible ? code.width : 0)
            text: root.room.status || (!root.admitting ? root.room.mark : root.devices.address === "" ? qsTr("This machine is on no network.") : qsTr("Address: %1").arg(root.devices.address))
            size: code.visible ? 6 : 4
            fitted: root.room.status !== ""
            fontSizeMode: fitted ? Text.Fit : Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }

        QrCode {
            id: code

            objectName: "roomCode"
            visible: root.admitting && contents !== ""
            x: banner.width - width - Theme.gap
            y: Math.round((banner.height - height) / 2)
            width: Math.round(20.5 * Theme.unit)
            height: width
            contents: root.devices.link
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("The address as a QR code")
        }
    }

    DataStep {
        visible: !root.listing
        y: root.board ? banner.height + Theme.margin : 0
        width: root.width
        height: bar.above - y
        from: "tablets"
        to: "board"
        by: "waves"
        text: {
            if (root.board && root.admitting && root.devices.link.startsWith("http"))
                return qsTr("On each tablet, tap the room key at home, or open this address in its browser. Then tap the pictures, if this screen shows the same.");
            if (root.board)
                return root.admitting ? qsTr("On each tablet, tap the room key at home. Then tap the pictures, if this screen shows the same.") : qsTr("Tap Add devices. Each tablet joins once, and from then on finds the room by itself.");
            if (root.room.inBrowser)
                return qsTr("A room needs the installed app on the board. Browsers then join it by opening the board's address.");
            if (!root.room.allowed)
                return qsTr("This machine's policy allows no rooms.");
            return root.room.status || qsTr("Open a room, and the tablets' work comes here by itself. It needs no internet and no account.");
        }
    }

    CardGrid {
        visible: root.listing && !root.admitting
        kind: "device"
        cards: root.devices.devices
        least: Qt.size(32, 9)
        y: banner.height + Theme.margin
        width: root.width
        height: bar.above - y
        ActionGroup.name: qsTr("Devices")
        onChosen: key => root.devices.showDevice(key)
    }

    KnockGrid {
        visible: root.listing && root.admitting
        cards: root.devices.knocks
        y: banner.height + Theme.margin
        width: root.width
        height: bar.above - y
        onChosen: key => root.devices.answerKnock(key)
    }

    ActionBar {
        id: bar

        visible: root.room.allowed
        count: root.board ? 4 : (root.alone || root.room.directs ? 1 : 0) + (root.room.free ? 1 : 0)

        BarKey {
            objectName: "openRoom"
            visible: root.alone
            primary: true
            icon: "room"
            text: qsTr("Open the room")
            onTapped: root.room.open()
        }

        BarKey {
            objectName: "joinAsTeacher"
            visible: root.alone && root.room.free
            icon: "teacher"
            text: qsTr("Join a room as a teacher's device")
            onTapped: root.room.join(true)
        }

        BarKey {
            objectName: "showLive"
            visible: root.room.directs && !root.admitting
            primary: root.listing || !root.board
            icon: "eye"
            text: qsTr("Live view")
            onTapped: root.room.showLive()
        }

        BarKey {
            objectName: root.admitting ? "stopAdmitting" : "addDevices"
            visible: root.board
            primary: !root.admitting && !root.listing
            icon: root.admitting ? "back" : "plus"
            text: root.admitting ? qsTr("Done") : qsTr("Add devices")
            onTapped: root.devices.admitting = !root.admitting
        }

        BarKey {
            objectName: root.admitting ? "explainReach" : "invite"
            visible: root.board
            icon: root.admitting ? "help" : "file"
            text: root.admitting ? qsTr("No device comes?") : qsTr("Invitations")
            onTapped: root.admitting ? root.devices.explainReach() : root.devices.invite()
        }

        BarKey {
            objectName: "oneClass"
            visible: root.admitting
            icon: "pupils"
            text: root.devices.oneClass ? qsTr("Only this class") : qsTr("All classes")
            onTapped: root.devices.oneClass = !root.devices.oneClass
        }

        BarKey {
            objectName: "admitAll"
            visible: root.admitting
            primary: root.devices.waiting > 0
            icon: "check"
            text: qsTr("Admit all: %1").arg(root.devices.waiting)
            onTapped: root.devices.admitAll()
        }

        BarKey {
            objectName: "leaveRoom"
            visible: root.board ? !root.admitting : !root.alone && root.room.free
            icon: "cross"
            text: root.board ? qsTr("Close the room") : qsTr("Leave the room")
            onTapped: root.devices.leave()
        }
    }
}
