import QtQuick
import Numberyard.Teacher.Model

// Who did the work?
DeskPage {
    id: root

    required property TeacherModel teacher
    readonly property WorkModel work: teacher.work

    title: qsTr("Who did the work")
    tools: [
        PeriodKey {
            period: root.work.period
        },
        GroupKey {
            watch: root.teacher.watch
        },
        FindKey {
            page: root.work
        },
        ExportKey {
            onTapped: root.work.exportTable()
        }
    ]

    DeskTable {
        anchors.fill: parent
        model: root.work.table
        name: root.title
        hint: qsTr("Tap a heading to sort by it and see what it means. Tap a name or a figure to open it.")
    }
}
