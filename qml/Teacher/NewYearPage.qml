import QtQuick
import Numberyard.Teacher.Model

// What a new school year makes of each class.
DeskPage {
    id: root

    required property NewYearModel year

    title: qsTr("New school year")
    detail: year.summary
    deep: true
    onWentBack: year.back()
    tools: [
        DeskKey {
            objectName: "everyClass"
            drops: true
            text: qsTr("Every class")
            onTapped: root.year.changeAll()
        },
        DeskKey {
            objectName: "beginYear"
            strong: root.year.obstacle === ""
            icon: "check"
            text: qsTr("Begin the new year")
            onTapped: root.year.accept()
        }
    ]

    DeskTable {
        id: classes

        width: root.width
        height: Math.min(wanted, root.body.height - (clash.visible ? clash.height + Desk.gap : 0))
        model: root.year.table
        name: root.title
        rowEms: 3
        hint: qsTr("Every child keeps their records. Last year's plan is cleared. One Undo takes it all back.")
    }

    Caution {
        id: clash

        objectName: "yearClash"
        y: classes.height + Desk.gap
        text: root.year.obstacle
    }
}
