import QtQuick
import Numberyard.Teacher.Model

// What a class list would do, and how it is being read. Nothing is kept until the teacher agrees.
DeskPage {
    id: root

    required property ImportModel importing

    title: qsTr("Import a class list")
    detail: importing.summary
    tools: [
        FindKey {
            page: root.importing
        },
        DeskKey {
            objectName: "cancelImport"
            text: qsTr("Cancel")
            onTapped: root.importing.back()
        },
        DeskKey {
            objectName: "acceptImport"
            visible: root.importing.listed > 0
            strong: true
            icon: "check"
            text: root.importing.newcomers === root.importing.listed ? qsTr("Import %1").arg(root.importing.listed) : qsTr("Import: %1 new of %2").arg(root.importing.newcomers).arg(root.importing.listed)
            onTapped: root.importing.accept()
        }
    ]

    Column {
        id: above

        width: root.width
        spacing: Math.round(0.3 * Desk.em)

        ImportChoices {
            width: root.width
            importing: root.importing
        }

        Caution {
            objectName: "importDoubts"
            text: root.importing.doubts
        }

        Caution {
            objectName: "whyNobody"
            text: root.importing.listed === 0 && root.importing.previewing ? root.importing.whyNobody : ""
        }
    }

    DeskTable {
        y: above.height + above.spacing
        width: root.width
        height: root.body.height - y
        model: root.importing.table
        name: root.title
        hint: qsTr("Nothing changes until you import, and one Undo takes it all back. Tap a row to leave it out or bring it back.")
    }
}
