import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// A pupil's headline figures, their weeks, and their times tables.
Item {
    id: root

    required property TeacherModel teacher
    readonly property PupilModel pupil: teacher.pupil
    readonly property bool wide: width > 1.15 * height

    DeskCard {
        id: finding

        visible: reason.text !== ""
        x: tiles.x
        width: tiles.width
        height: reason.height + Desk.gap
        color: Desk.tints[4]

        DeskText {
            id: reason

            objectName: "finding"
            anchors.centerIn: parent
            width: finding.width - 2 * Desk.gap
            text: root.pupil.finding
            size: 0.9
            color: Desk.inks[4]
        }
    }

    Tiles {
        id: tiles

        y: finding.visible ? finding.height + Desk.gap : 0
        x: Theme.sideways(0, width, root.width)
        width: root.wide ? root.width - heatmap.width - Desk.gap : root.width
        columns: 3
        tiles: root.pupil.tiles
        dialog: root.teacher.dialog
    }

    DeskChart {
        id: chart

        readonly property real room: (root.wide ? root.height : heatmap.y - Desk.gap) - y

        x: tiles.x
        y: tiles.y + tiles.height + Desk.gap
        width: tiles.width
        height: minutes.visible ? Math.round(0.55 * room) : room
        model: root.pupil.chart
        onChoosing: root.pupil.chooseChart()
    }

    DeskChart {
        id: minutes

        visible: chart.room > 24 * Desk.em
        x: tiles.x
        y: chart.y + chart.height + Desk.gap
        width: tiles.width
        height: chart.y + chart.room - y
        model: root.pupil.minutes
        fixed: true
    }

    DeskTable {
        id: heatmap

        x: Theme.sideways(root.width - width, width, root.width)
        y: root.wide ? 0 : legend.y - height
        width: root.wide ? Math.round(Math.max(25 * Desk.em, Math.min(0.46 * root.width, height))) : root.width
        height: root.wide ? legend.y : Math.round(Math.min(root.width, legend.y - chart.y - 11 * Desk.em))
        model: root.pupil.table
        name: qsTr("Times tables")
        tableName: "heatmap"
        rowEms: 1.3
        fills: true
        mirrored: false
    }

    Legend {
        id: legend

        x: heatmap.x
        y: root.height - height + Desk.gap
        width: heatmap.width
        marks: root.teacher.grid.factLegend
        dialog: root.teacher.dialog
    }
}
