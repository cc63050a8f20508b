import QtQuick
import Numberyard.Room.Model
import Numberyard.Teacher.Model

// A week's assignments, or who has done one of them.
DeskPage {
    id: root

    required property TeacherModel teacher
    readonly property PlanModel plan: teacher.plan
    readonly property RoomModel room: teacher.devices.room
    readonly property bool changing: !teacher.navigation.covering

    title: plan.heading || plan.week
    detail: plan.detail || (changing ? "" : qsTr("Each child signs in and taps Go, which starts their assignments."))
    deep: plan.heading !== ""
    onWentBack: plan.back()
    tools: [
        DeskKey {
            objectName: "weekBefore"
            visible: !root.deep
            icon: "previous"
            name: qsTr("The week before")
            onTapped: root.plan.turn(-1)
        },
        DeskKey {
            objectName: "weekAfter"
            visible: !root.deep
            icon: "next"
            name: qsTr("The week after")
            onTapped: root.plan.turn(1)
        },
        DeskKey {
            objectName: "repeatWeek"
            visible: root.changing && !root.deep && root.plan.lastWeekHasAny
            icon: "again"
            text: qsTr("Repeat last week")
            onTapped: root.plan.repeatLastWeek()
        },
        DeskKey {
            objectName: "planLive"
            visible: root.room.directs
            icon: "room"
            text: qsTr("Live view")
            onTapped: root.room.showLive()
        },
        DeskKey {
            objectName: "editAssignment"
            visible: root.changing && root.deep
            icon: "pencil"
            text: qsTr("Change")
            onTapped: root.plan.edit()
        },
        DeskKey {
            objectName: "removeAssignment"
            visible: root.changing && root.deep
            icon: "bin"
            text: qsTr("Remove")
            onTapped: root.plan.remove()
        },
        ExportKey {
            visible: root.changing
            onTapped: root.plan.exportTable()
        },
        DeskKey {
            objectName: "newLesson"
            visible: root.changing && !root.deep
            strong: true
            icon: "plus"
            text: qsTr("New lesson")
            onTapped: root.plan.add()
        }
    ]

    DeskTable {
        width: root.width
        height: Math.min(wanted, root.body.height)
        model: root.plan.table
        name: root.title
        rowEms: root.deep ? 2.4 : 3.4
        hint: root.deep ? qsTr("Only play that Go began for this assignment counts towards it.") : qsTr("Tap an assignment to see who has done it.")
    }
}
