import QtQuick
import Numberyard.Teacher.Model

// Something to know, to agree to, or to wait for.
DeskDialog {
    id: root

    required property DialogModel dialog
    readonly property bool busy: dialog.kind === DialogModel.Busy
    readonly property bool asking: dialog.kind === DialogModel.Confirm

    objectName: "messageSheet"
    open: busy || asking || dialog.kind === DialogModel.Message
    title: dialog.title
    breadth: dialog.text.length > 400 ? 56 : 38
    keys: [
        // What cannot be undone is never what Enter does.
        DeskKey {
            objectName: "closeSheet"
            visible: !root.busy
            primary: true
            strong: !root.asking
            width: Math.max(implicitWidth, 6 * Desk.em)
            text: root.asking ? qsTr("Back") : qsTr("OK")
            onTapped: root.dialog.cancel()
        },
        DeskKey {
            objectName: "accept"
            visible: root.asking
            grave: true
            icon: "warning"
            text: root.dialog.verb
            onTapped: root.dialog.answer()
        }
    ]

    DeskText {
        id: whole

        visible: false
        width: root.room
        text: message.text
    }

    DeskText {
        id: message

        objectName: "message"
        width: root.room
        height: Math.min(whole.height + Desk.gap, root.depth)
        text: !root.open ? "" : root.busy ? qsTr("One moment…") : root.dialog.text
        fontSizeMode: Text.VerticalFit
        minimumPixelSize: Math.round(0.6 * Desk.em)
    }
}
