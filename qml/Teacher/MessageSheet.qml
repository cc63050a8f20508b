pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// Something to know, to agree to, or to wait for.
Sheet {
    id: root

    required property DialogModel dialog
    readonly property bool busy: dialog.kind === DialogModel.Busy
    readonly property bool asking: dialog.kind === DialogModel.Confirm

    objectName: "messageSheet"
    open: busy || asking || dialog.kind === DialogModel.Message
    title: dialog.title

    info: Message {
        textName: "message"
        height: Math.round(26 * Theme.unit)
        text: root.busy ? qsTr("One moment…") : root.dialog.text
        glyph: root.busy ? "clock" : root.asking ? "warning" : "info"
        tone: root.asking ? Theme.sun : Theme.sky
    }

    controls: KeyGrid {
        height: Math.round(10 * Theme.unit)
        columns: root.asking ? 2 : 1
        ActionGroup.name: root.title

        // What cannot be undone is never what Enter does.
        BarKey {
            objectName: "closeSheet"
            visible: !root.busy
            primary: true
            icon: root.asking ? "back" : "check"
            text: root.asking ? qsTr("Back") : qsTr("OK")
            onTapped: root.dialog.cancel()
        }

        BarKey {
            objectName: "accept"
            visible: root.asking
            color: Theme.wrongFill
            icon: "warning"
            text: root.dialog.verb
            onTapped: root.dialog.answer()
        }
    }
}
