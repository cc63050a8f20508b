import QtQuick
import Numberyard.Teacher.Model

// Who needs me today?
DeskPage {
    id: root

    required property TeacherModel teacher
    readonly property TodayModel today: teacher.today

    title: qsTr("Who needs you today")
    detail: today.date
    tools: ExportKey {
        onTapped: root.today.exportTable()
    }

    Tiles {
        id: tiles

        width: root.width
        columns: root.width < 52 * Desk.em ? 2 : 4
        tiles: root.today.tiles
        dialog: root.teacher.dialog
    }

    DeskTable {
        y: tiles.tiles.length > 0 ? tiles.height + Desk.gap : 0
        width: root.width
        height: root.body.height - y
        model: root.today.table
        name: root.title
        rowEms: 2.9
        hint: qsTr("Tap a name for the child's page, or a reason for the answers behind it.")
    }
}
