import QtQuick
import Numberyard.Input
import Numberyard.Ui

// A dialog of the desk: a title, whatever is put inside it, and a row of keys. Its owner disables what lies under it.
Item {
    id: root

    property bool open: false
    property string title
    // In ems.
    property real breadth: 34
    property alias keys: row.data
    default property alias content: column.data
    // What the content may take, across and down.
    readonly property real room: card.width - 2 * Desk.margin
    readonly property real depth: height - 5 * Desk.margin - heading.height - row.height

    // A tap outside it.
    signal dismissed

    width: parent?.width ?? 0
    height: parent?.height ?? 0
    visible: open
    // Out of sight, its table would keep the keyboard, and Enter would answer the next question.
    enabled: open
    onOpenChanged: Feedback.screenChanged()

    Rectangle {
        anchors.fill: parent
        color: "#802b2a4c"
    }

    TapArea {
        anchors.fill: parent
        listed: false
        onTapped: root.dismissed()
    }

    DeskCard {
        id: card

        objectName: "sheetCard"
        x: Math.round((root.width - width) / 2)
        y: Math.round((root.height - height) / 2)
        width: Math.min(Math.round(root.breadth * Desk.em), root.width - 2 * Desk.margin)
        height: row.y + row.height + Desk.gap
        radius: 1.5 * Desk.corner
        color: Desk.ground
        Accessible.role: Accessible.Dialog
        Accessible.name: root.title
        ActionGroup.name: root.title

        TapArea {
            anchors.fill: parent
            listed: false
        }

        DeskText {
            id: heading

            x: Desk.margin
            y: Desk.margin
            width: root.room
            text: root.title
            size: 1.25
            font.bold: true
        }

        Column {
            id: column

            x: Desk.margin
            y: heading.y + heading.height + Desk.gap
            width: root.room
            spacing: Desk.gap
        }

        KeyFlow {
            id: row

            x: Theme.sideways(card.width - Desk.margin - width, width, card.width)
            y: column.y + column.height + Desk.gap
            width: Math.min(wanted + 1, root.room)
        }
    }
}
