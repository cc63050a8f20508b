import QtQuick
import Numberyard.Input
import Numberyard.Teacher.Model
import Numberyard.Ui

// What is above every page: the class in hand, Undo, and the lock.
Rectangle {
    id: root

    required property TeacherModel teacher
    readonly property real room: width - 2 * Desk.gap - lock.width - 3 * Desk.gap
    readonly property bool visiting: teacher.devices.room.visiting
    readonly property string noticeText: {
        if (teacher.navigation.covering)
            return qsTr("Cover: you can run the plan, and change nothing");
        if (visiting && !teacher.devices.room.connected)
            return qsTr("The server is out of reach. Keep this page open.");
        if (teacher.devices.room.refused)
            return qsTr("Some changes were beyond your classes, and were not taken");
        return teacher.invented ? qsTr("An invented school: none of these children is real") : "";
    }

    signal locked

    height: Math.max(classKey.height, undo.height, notice.height) + Desk.line
    color: Desk.card
    ActionGroup.name: qsTr("Menu")

    Rectangle {
        y: root.height - height
        width: root.width
        height: Desk.line
        color: Desk.edge
    }

    DeskKey {
        id: classKey

        objectName: "chooseClass"
        x: Theme.sideways(Desk.gap, width, root.width)
        width: Math.min(implicitWidth, Math.round(0.4 * root.room))
        flat: true
        drops: true
        checkable: true
        icon: "pupils"
        text: root.teacher.group.name || qsTr("New class")
        Accessible.role: Accessible.Button
        onTapped: root.teacher.group.name === "" ? root.teacher.group.addClass() : root.teacher.group.chooseClass()
    }

    Plate {
        id: notice

        visible: words.text !== ""
        x: Theme.sideways(classKey.width + 2 * Desk.gap, width, root.width)
        y: Math.max(0, Math.round((Desk.target - height) / 2))
        width: visible ? Math.min(unwrapped.length + 2 * Desk.gap, root.room - classKey.width - (undo.visible ? 9 * Desk.em : 0)) : 0
        height: words.height + Math.round(0.5 * Desk.em)
        radius: Desk.corner
        color: Desk.tints[4]

        Unwrapped {
            id: unwrapped

            target: words
        }

        DeskText {
            id: words

            objectName: "deskNotice"
            anchors.centerIn: parent
            width: notice.width - 2 * Desk.gap
            text: root.noticeText
            size: 0.86
            color: Desk.inks[4]
            font.bold: true
        }
    }

    DeskKey {
        id: undo

        readonly property real room: root.room - classKey.width - notice.width

        objectName: "undo"
        visible: root.teacher.lastChange !== ""
        x: Theme.sideways(root.width - 2 * Desk.gap - lock.width - width, width, root.width)
        width: Math.min(implicitWidth, room)
        icon: "undo"
        name: qsTr("Undo: %1").arg(root.teacher.lastChange)
        text: room > 16 * Desk.em ? name : qsTr("Undo")
        onTapped: root.teacher.undo()
    }

    DeskKey {
        id: lock

        objectName: "lockTeacher"
        x: Theme.sideways(root.width - Desk.gap - width, width, root.width)
        icon: "lock"
        text: Theme.portrait ? "" : root.visiting ? name : qsTr("Lock")
        name: root.visiting ? qsTr("Sign out") : qsTr("Lock, and go back to the games")
        onTapped: root.locked()
    }
}
