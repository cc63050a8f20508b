import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// For a teacher who has no class yet: how to begin.
DeskCard {
    id: root

    required property TeacherModel teacher

    Column {
        id: column

        x: Math.round((root.width - width) / 2)
        y: Math.round((root.height - height) / 2)
        width: Math.min(36 * Desk.em, root.width - 2 * Desk.margin)
        spacing: Desk.gap

        Schoolhouse {
            x: Math.round((column.width - width) / 2)
            height: Math.round(Math.min(14 * Desk.em, 0.35 * root.height))
        }

        DeskText {
            width: column.width
            text: qsTr("Begin with your class")
            size: 1.4
            font.bold: true
            horizontalAlignment: Text.AlignHCenter
        }

        DeskText {
            objectName: "howToBegin"
            width: column.width
            text: qsTr("Import a list of names, from a file or by pasting. One file can hold every class in the school. Or make a class, and type the names one by one.")
            horizontalAlignment: Text.AlignHCenter
        }

        KeyFlow {
            x: Math.round((column.width - width) / 2)
            width: Math.min(wanted + 1, column.width)

            DeskKey {
                objectName: "import"
                strong: true
                icon: "import"
                text: qsTr("Import a class list")
                onTapped: root.teacher.importing.begin()
            }

            DeskKey {
                objectName: "addClass"
                icon: "plus"
                text: qsTr("New class")
                onTapped: root.teacher.group.addClass()
            }
        }

        DeskText {
            width: column.width
            text: qsTr("Children then sign in by their pictures, and their work shows here. Until then they play as guests.")
            size: 0.9
            color: Desk.soft
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
