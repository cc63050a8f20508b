import QtQuick
import Numberyard.Teacher.Model

// What the class sees.
DeskPage {
    id: root

    required property TeacherModel teacher
    readonly property OfferModel offer: teacher.offer

    title: qsTr("What the class sees")
    tools: [
        DeskKey {
            objectName: "classPace"
            visible: root.teacher.group.real
            drops: true
            icon: "clock"
            text: qsTr("Pace of the race: %1").arg(root.offer.pace)
            onTapped: root.offer.choosePace()
        },
        FindKey {
            visible: root.teacher.group.real
            page: root.offer
        }
    ]

    DeskTable {
        anchors.fill: parent
        model: root.offer.table
        name: root.title
        hint: root.teacher.group.real ? qsTr("Tap a row to hide it from this class, or to show it again.") : ""
    }
}
