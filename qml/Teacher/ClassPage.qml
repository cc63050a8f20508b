import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// The class's pupils, and what can be done to the class.
Item {
    id: root

    required property TeacherModel teacher
    readonly property ClassModel group: teacher.group

    CardGrid {
        kind: "pupil"
        cards: root.group.pupils
        least: Qt.size(13, 13)
        growth: 1.5
        width: root.width
        height: bar.above
        ActionGroup.name: qsTr("Pupils")
        onChosen: key => root.teacher.pupil.show(key)

        Empty {
            visible: root.group.pupils.length === 0
            text: qsTr("Import a class list from a file or by pasting, or type the names one by one.")
        }
    }

    ActionBar {
        id: bar

        count: root.group.real ? 5 : 2

        BarKey {
            objectName: "import"
            primary: root.group.pupils.length === 0
            icon: "import"
            text: qsTr("Import")
            onTapped: root.teacher.importing.begin()
        }

        BarKey {
            objectName: root.group.real ? "addPupil" : "addClass"
            icon: "plus"
            text: root.group.real ? qsTr("Add a pupil") : qsTr("New class")
            onTapped: root.group.real ? root.group.addPupil() : root.group.addClass()
        }

        BarKey {
            objectName: "renameClass"
            visible: root.group.real
            icon: "pencil"
            text: qsTr("Rename class")
            onTapped: root.group.rename()
        }

        BarKey {
            objectName: "moveUp"
            visible: root.group.real
            icon: "up"
            text: qsTr("Move up a year")
            onTapped: root.group.moveUp()
        }

        BarKey {
            objectName: "eraseClass"
            visible: root.group.real
            icon: "bin"
            text: qsTr("Erase class")
            onTapped: root.group.erase()
        }
    }
}
