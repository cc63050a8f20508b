import QtQuick
import Numberyard.Room
import Numberyard.Teacher.Model

// One of a list, several, or a day. Typing narrows the list.
DeskDialog {
    id: root

    required property DialogModel dialog
    readonly property bool several: dialog.kind === DialogModel.Several

    objectName: "choiceSheet"
    open: dialog.kind === DialogModel.One || dialog.kind === DialogModel.Day || several
    title: dialog.title
    onDismissed: dialog.cancel()
    keys: DeskKey {
        objectName: "closeSheet"
        primary: root.several
        strong: root.several
        text: root.several ? qsTr("Done") : qsTr("Back")
        onTapped: root.dialog.cancel()
    }

    Pictures {
        id: pictures

        x: Math.round((parent.width - width) / 2)
        visible: names !== ""
        names: root.open ? root.dialog.text : ""
        side: Math.round(5 * Desk.em)
    }

    DeskTable {
        id: list

        // It keeps its height while the list is narrowed.
        property real tallest: 0

        width: root.room
        height: Math.min(Math.max(tallest, wanted, Desk.target + 2 * inset), 44 * Desk.em, root.depth - (pictures.visible ? pictures.height : 0) - (root.several ? 3 * Desk.em : 0))
        model: root.dialog.list
        name: root.title
        tableName: "choices"
        rowEms: Desk.target / Desk.em - 0.3
        ticking: root.several
        onEnded: root.dialog.cancel()
        onWantedChanged: tallest = root.dialog.list.filter === "" ? wanted : tallest
    }

    DeskText {
        objectName: "ticked"
        visible: root.several
        width: root.room
        height: Math.round(2.4 * Desk.em)
        text: root.several ? root.dialog.ticked : ""
        size: 0.86
        color: Desk.soft
        fontSizeMode: Text.VerticalFit
        minimumPixelSize: Math.round(0.6 * Desk.em)
    }

    Connections {
        target: root.dialog

        function onAsked(): void {
            if (root.open)
                Qt.callLater(list.view.begin, root.dialog.start);
        }
    }
}
