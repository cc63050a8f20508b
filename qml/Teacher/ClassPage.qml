import QtQuick
import Numberyard.Teacher.Model

// The class's pupils and groups, or the leavers. With no class, it says how to begin.
DeskPage {
    id: root

    required property TeacherModel teacher
    readonly property ClassModel group: teacher.group
    readonly property PupilsModel pupils: teacher.pupils
    readonly property bool first: group.name === ""
    readonly property bool leavers: !first && !group.real

    title: leavers ? group.name : qsTr("Pupils")
    detail: pupils.count > 0 ? pupils.countText : ""
    tools: [
        DeskKey {
            objectName: "import"
            visible: !root.first
            strong: root.pupils.count === 0
            icon: "import"
            text: qsTr("Import")
            onTapped: root.teacher.importing.begin()
        },
        DeskKey {
            objectName: "addPupil"
            visible: root.group.real
            icon: "plus"
            text: qsTr("Add a pupil")
            onTapped: root.pupils.addPupil()
        },
        DeskKey {
            objectName: "addGroup"
            visible: root.group.real && root.pupils.count > 0
            icon: "plus"
            text: qsTr("New group")
            onTapped: root.pupils.addGroup()
        },
        DeskKey {
            objectName: "classMenu"
            visible: root.group.real
            drops: true
            text: qsTr("This class")
            onTapped: root.group.change()
        },
        DeskKey {
            objectName: "eraseLeavers"
            visible: root.leavers
            grave: true
            icon: "bin"
            text: qsTr("Erase all")
            onTapped: root.group.erase()
        },
        DeskKey {
            objectName: "schoolMenu"
            drops: true
            text: qsTr("School")
            onTapped: root.teacher.school.change()
        },
        FindKey {
            visible: root.pupils.count > 0
            page: root.pupils
        },
        ExportKey {
            visible: root.pupils.count > 0
            onTapped: root.pupils.exportTable()
        }
    ]

    DeskTable {
        anchors.fill: parent
        visible: !root.first
        model: root.pupils.table
        name: root.title
        hint: {
            if (root.leavers)
                return qsTr("No child sees these names. Their records are kept until you erase them.");
            if (root.pupils.count === 0)
                return "";
            return root.pupils.grouped ? qsTr("Tap a name to open it. Tap under a group to put a child in or take them out. Only teachers see groups.") : qsTr("Tap a name to rename, move or erase a child, or to set their supports.");
        }
    }

    FirstSteps {
        anchors.fill: parent
        visible: root.first
        teacher: root.teacher
    }
}
