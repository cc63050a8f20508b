import QtQuick
import Numberyard.Room.Model
import Numberyard.Teacher.Model

// A game and its settings, whom it is for, and the code that carries it with no network.
DeskPage {
    id: root

    required property EditorModel editor
    required property RoomModel room

    title: editor.planned ? qsTr("Change the assignment") : qsTr("New lesson")
    deep: true
    onWentBack: editor.back()
    tools: [
        DeskKey {
            objectName: "sendNow"
            visible: root.room.directs
            icon: "send"
            text: qsTr("Send it to everyone now")
            onTapped: root.editor.send()
        },
        DeskKey {
            objectName: "setLesson"
            icon: root.editor.set ? "cross" : "home"
            checked: root.editor.set
            text: root.editor.set ? qsTr("Take it off the home screen") : qsTr("Put it on the home screen")
            onTapped: root.editor.toggle()
        },
        DeskKey {
            objectName: "saveAssignment"
            visible: root.editor.assignable
            strong: true
            primary: true
            icon: "check"
            text: root.editor.planned ? qsTr("Save") : qsTr("Add to the plan")
            onTapped: root.editor.save()
        }
    ]

    DeskTable {
        id: form

        width: root.width
        height: Math.min(wanted, root.body.height - 6 * Desk.em)
        model: root.editor.table
        name: root.title
        rowEms: 2.6
    }

    // The code is read from the back of the room, so it has what the settings leave.
    DeskCard {
        id: panel

        y: form.height + Desk.gap
        width: root.width
        height: Math.min(root.body.height - y, 12 * Desk.em)
        color: root.editor.obstacle === "" ? Desk.card : Desk.tints[5]

        DeskText {
            id: advice

            objectName: "lessonAdvice"
            x: Desk.margin
            y: Desk.gap
            width: panel.width - 2 * x
            text: root.editor.obstacle || qsTr("With no network: on each tablet, tap the code key at home and type this.")
            color: root.editor.obstacle === "" ? Desk.soft : Desk.ink
            horizontalAlignment: Text.AlignHCenter
        }

        DeskText {
            objectName: "lessonCodeShown"
            x: advice.x
            y: advice.y + advice.height
            width: advice.width
            height: panel.height - y
            text: root.editor.code
            size: Math.max(1, Math.min(9, 0.55 * height / Desk.em))
            font.bold: true
            font.letterSpacing: 0.2 * Desk.em
            wrapMode: Text.NoWrap
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
