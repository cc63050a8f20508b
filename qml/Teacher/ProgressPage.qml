pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// Is it working?
DeskPage {
    id: root

    required property TeacherModel teacher
    readonly property ProgressModel progress: teacher.progress
    readonly property list<string> rowNames: [qsTr("Years"), qsTr("Classes"), qsTr("Groups"), qsTr("Pupils")]
    readonly property bool wide: width > 52 * Desk.em

    title: qsTr("Is it working")
    detail: progress.about
    tools: [
        PeriodKey {
            period: root.progress.period
        },
        DeskKey {
            objectName: "headsPage"
            icon: "file"
            text: qsTr("Page for the head")
            onTapped: root.progress.saveHeadsPage()
        },
        ExportKey {
            onTapped: root.progress.exportTable()
        }
    ]

    Tiles {
        id: tiles

        x: Theme.sideways(0, width, root.width)
        width: root.wide ? Math.round(Math.min(0.46 * root.width, 36 * Desk.em)) : root.width
        columns: 2
        tileHeight: root.wide ? Math.floor((chart.height - spacing) / 2) : least
        tiles: root.progress.tiles
        dialog: root.teacher.dialog
    }

    DeskChart {
        id: chart

        x: Theme.sideways(root.width - width, width, root.width)
        y: root.wide ? 0 : tiles.height + Desk.gap
        width: root.wide ? root.width - tiles.width - Desk.gap : root.width
        height: Math.round(Math.max(10.4 * Desk.em, 0.27 * root.body.height))
        model: root.progress.chart
        onChoosing: root.progress.chooseChart()
    }

    KeyFlow {
        id: rows

        y: chart.y + chart.height + Math.round(0.2 * Desk.em)
        width: root.width

        Repeater {
            model: root.rowNames.length

            DeskKey {
                required property int index

                objectName: "by-" + index
                flat: true
                checkable: true
                checked: root.progress.by === index
                text: root.rowNames[index]
                onTapped: root.progress.by = index
            }
        }

        GroupKey {
            visible: watch.groupName !== "" && root.progress.by === ProgressModel.Pupils
            watch: root.teacher.watch
        }

        FindKey {
            page: root.progress
        }
    }

    DeskTable {
        y: rows.y + rows.height
        width: root.width
        height: Math.min(wanted, root.body.height - y)
        model: root.progress.table
        name: root.title
        rowEms: 2.2
        hint: qsTr("Each pair is the baseline at the start of these dates, and the figure at their end.") + " " + qsTr("A small rise can be luck, and is still Steady.")
    }
}
