pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Art
import Numberyard.Teacher.Model

// What can be done to a pupil, and their supports.
Item {
    id: root

    required property TeacherModel teacher
    readonly property PupilChanges changes: teacher.changes

    KeyFlow {
        id: keys

        width: root.width

        DeskKey {
            objectName: "renamePupil"
            icon: "pencil"
            text: qsTr("Rename")
            onTapped: root.changes.rename()
        }

        DeskKey {
            objectName: "choosePicture"
            icon: "palette"
            text: qsTr("Picture")
            onTapped: root.changes.choosePicture()
        }

        DeskKey {
            objectName: "movePupil"
            icon: "swap"
            text: qsTr("Change class")
            onTapped: root.changes.move()
        }

        DeskKey {
            objectName: "everyAnswer"
            icon: "export"
            text: qsTr("Every answer")
            onTapped: root.teacher.pupil.exportAnswers()
        }

        DeskKey {
            objectName: "erasePupil"
            grave: true
            icon: "bin"
            text: qsTr("Erase")
            onTapped: root.changes.erase()
        }

        DeskKey {
            objectName: "renewPassword"
            visible: root.changes.password.length > 0
            icon: "lock"
            text: qsTr("New password")
            onTapped: root.changes.renewPassword()
        }

        Repeater {
            model: root.changes.password

            Art {
                required property string modelData

                name: modelData
                width: Desk.target
                height: width
            }
        }
    }

    DeskTable {
        y: keys.height + Math.round(0.3 * Desk.em)
        width: root.width
        height: Math.min(wanted, root.height - y)
        model: root.teacher.pupil.table
        name: qsTr("Supports")
        hint: qsTr("Tap a support to switch it on or off. The board never shows who has one.")
    }
}
