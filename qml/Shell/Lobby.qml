pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Room
import Numberyard.Room.Model
import Numberyard.Shell.Model
import Numberyard.Ui

// The first screen, which is home or the picker, with the corner keys that they share.
Item {
    id: root

    required property ShellModel shell
    property bool choosingPin: false
    readonly property bool picking: shell.signIn.picking
    readonly property bool free: !settings.open && !about.open && !member.open

    signal noticeWanted

    // Returns whether there was a dialog or a screen to go back from.
    function closeDialog(): bool {
        if (free && !picking)
            return home.closeDialog();
        if (free)
            (picker.item as Picker)?.back();
        const under = about.open;
        closeAll();
        settings.open = under;
        return true;
    }

    function closeAll(): void {
        settings.open = false;
        about.open = false;
        member.open = false;
        home.closeAll();
    }

    // The teacher's area always has a PIN, so the first visit chooses one.
    function askForTeacher(): void {
        choosingPin = !shell.pin.guarding;
        if (choosingPin)
            shell.pin.choose();
        else
            teaching.ask();
    }

    Connections {
        target: root.shell.pin
        enabled: root.choosingPin

        function onChosen(): void {
            root.choosingPin = false;
            root.shell.openTeacher();
        }

        function onCancelled(): void {
            root.choosingPin = false;
        }
    }

    PinGate {
        id: teaching

        admitsCover: true
        onGranted: asCover => root.shell.openTeacher(asCover)
    }

    PinGate {
        id: leaving

        purpose: qsTr("The PIN closes Numberyard.")
        onGranted: root.shell.kiosk.leave()
    }

    PinGate {
        id: joining

        onGranted: root.shell.room.join(false)
    }

    Connections {
        target: root.shell.room

        function onJoinWanted(): void {
            joining.ask();
        }
    }

    PinGate {
        id: watching

        onGranted: {
            root.shell.closePicker();
            root.shell.room.showLive();
        }
    }

    Home {
        id: home

        width: Theme.area.width
        height: Theme.area.height
        visible: root.shell.signIn.settled
        enabled: root.free
        shell: root.shell
        onVisibleChanged: root.closeAll()
    }

    Lazy {
        id: picker

        anchors.fill: parent
        large: true
        active: root.picking
        enabled: root.free
        sourceComponent: Picker {
            shell: root.shell
        }
    }

    MemberSheet {
        id: member

        room: root.shell.room
        onJoinWanted: joining.ask()
    }

    SettingsSheet {
        id: settings

        shell: root.shell
        onAboutWanted: {
            open = false;
            about.open = true;
        }
    }

    AboutSheet {
        id: about

        shell: root.shell
        onClosed: root.closeDialog()
    }

    Chrome {
        preferences: root.shell.preferences
        visible: !home.travelling || root.picking
        available: root.free && (home.free || root.picking)
        leading: [
            Key {
                objectName: "closePicker"
                visible: root.picking
                icon: "home"
                name: qsTr("Home")
                onTapped: root.shell.closePicker()
            },
            Key {
                objectName: "settings"
                visible: !root.picking
                icon: "settings"
                name: settings.title
                onTapped: settings.open = true
            },
            Key {
                objectName: "teacher"
                visible: root.shell.teacherOffered
                icon: "teacher"
                name: qsTr("Teacher's area")
                onTapped: root.askForTeacher()
            },
            Key {
                objectName: "leaveKiosk"
                visible: root.shell.kiosk.locked
                icon: "lock"
                name: qsTr("Close Numberyard")
                onTapped: leaving.ask()
            }
        ]
        trailing: [
            Key {
                objectName: "notice"
                visible: root.shell.notice !== ""
                icon: "warning"
                color: Theme.sun
                name: qsTr("A note for the teacher")
                onTapped: root.noticeWanted()
            },
            RoomKey {
                room: root.shell.room
                onTapped: {
                    if (room.directs)
                        watching.ask();
                    else if (room.part === RoomModel.Alone && room.status === "")
                        joining.ask();
                    else
                        member.open = true;
                }
            }
        ]
    }
}
