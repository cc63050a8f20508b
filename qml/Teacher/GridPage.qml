pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Teacher.Model

// What does the class know?
DeskPage {
    id: root

    required property TeacherModel teacher
    readonly property GridModel grid: teacher.grid

    title: grid.topic || qsTr("What the class knows")
    detail: grid.codes
    deep: grid.topic !== ""
    onWentBack: grid.back()
    tools: [
        DeskKey {
            objectName: "chooseLine"
            visible: !root.deep
            drops: true
            text: root.grid.lineName
            onTapped: root.grid.chooseLine()
        },
        Repeater {
            model: root.grid.followUps.length

            DeskKey {
                required property int index

                objectName: root.grid.followUps[index]?.key ?? ""
                text: root.grid.followUps[index]?.text ?? ""
                icon: root.grid.followUps[index]?.picture ?? ""
                onTapped: root.grid.followUp(objectName)
            }
        },
        GroupKey {
            watch: root.teacher.watch
        },
        FindKey {
            page: root.grid
        },
        ExportKey {
            onTapped: root.grid.exportTable()
        }
    ]

    DeskTable {
        width: root.width
        height: legend.y
        model: root.grid.table
        name: root.title
        rowEms: 2.1
    }

    Legend {
        id: legend

        y: root.body.height - height + Desk.gap
        width: root.width
        marks: root.deep ? root.grid.factLegend : root.grid.legend
        dialog: root.teacher.dialog
    }
}
