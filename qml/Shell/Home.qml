pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Room
import Numberyard.Room.Model
import Numberyard.Shell.Model
import Numberyard.Ui

// The first screen: a card for each game.
Item {
    id: root

    required property ShellModel shell
    property bool choosingPin: false
    readonly property bool travelling: shell.map.open
    readonly property bool free: !settings.open && !about.open && !code.open && !member.open && !travelling

    signal noticeWanted

    // Returns whether there was one.
    function closeDialog(): bool {
        const open = !free;
        const under = about.open;
        closeAll();
        settings.open = under;
        if (shell.map.inShed)
            shell.map.inShed = false;
        else
            shell.map.open = false;
        return open;
    }

    function closeAll(): void {
        settings.open = false;
        about.open = false;
        code.open = false;
        member.open = false;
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
            root.shell.openTeacher();
        }

        function onCancelled(): void {
            root.choosingPin = false;
        }
    }

    PinGate {
        id: teaching

        onGranted: root.shell.openTeacher()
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

    Backdrop {
        visible: !root.travelling
    }

    Art {
        id: logo

        readonly property bool roomy: Theme.lowReach || Theme.portrait

        visible: !root.travelling
        name: "common/logo"
        x: Math.round((root.width - width) / 2)
        y: Math.round(roomy ? (cards.y - height) * 0.6 : 2.5 * Theme.unit)
        width: 5 * height
        height: Math.round((roomy ? 17.5 : 15) * Theme.unit)
        Accessible.role: Accessible.Graphic
        Accessible.name: "Numberyard"
    }

    GameShelf {
        id: cards

        enabled: root.free
        visible: !root.travelling
        x: Theme.margin
        y: Math.round(Theme.lowReach ? root.height / 2 : (Theme.portrait ? 34 : 21) * Theme.unit)
        width: root.width - 2 * x
        height: root.height - y - (Theme.lowReach ? Theme.chrome + Theme.target + 2 * Theme.gap : (Theme.portrait ? 10 : 6) * Theme.unit)
        sparing: !Theme.lowReach
        shell: root.shell
    }

    ClassKeys {
        enabled: root.free
        visible: cards.visible
        stacked: cards.sparing
        x: cards.x + (stacked ? cards.spare.x : 0)
        y: cards.y + (stacked ? cards.spare.y : cards.height + Theme.gap)
        width: stacked ? cards.spare.width : cards.width
        height: stacked ? cards.spare.height : Theme.target
        shell: root.shell
        onCodeWanted: code.open = true
    }

    CodeSheet {
        id: code

        next: root.shell.next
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
        visible: !root.travelling
        available: root.free
        leading: [
            Key {
                objectName: "settings"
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

    // By name, so that a launch need not load the railway's types.
    Loader {
        readonly property string screen: !root.travelling ? "" : root.shell.map.inShed ? "ShedScreen.qml" : "MapScreen.qml"

        function show(): void {
            setSource(screen, screen === "" ? {} : {
                shell: root.shell
            });
        }

        anchors.fill: parent
        onScreenChanged: show()
        Component.onCompleted: show()
    }
}
