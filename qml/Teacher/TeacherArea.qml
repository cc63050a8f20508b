import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// The teacher's desk: its bar and its rail, the page that is open, and its dialogs.
TeacherFrame {
    id: root

    required property TeacherModel teacher

    function showLessons(): void {
        teacher.navigation.page = Navigation.Plan;
        teacher.plan.add();
    }

    function closeDialog(): bool {
        return teacher.back();
    }

    busy: teacher.dialog.kind === DialogModel.Busy || teacher.devices.knocks.length > 0

    Rectangle {
        anchors.fill: parent
        color: Desk.ground
        enabled: root.teacher.dialog.kind === DialogModel.None && !root.teacher.files.open

        DeskBar {
            id: bar

            width: root.width
            teacher: root.teacher
            onLocked: root.closed()
        }

        Rail {
            id: rail

            x: Theme.sideways(Desk.gap, width, root.width)
            y: bar.height + Math.round(0.3 * Desk.em)
            width: Theme.portrait ? root.width - 2 * Desk.gap : Math.round(11 * Desk.em)
            navigation: root.teacher.navigation
        }

        Pages {
            readonly property real inset: Desk.margin + (Theme.portrait || root.teacher.navigation.covering ? 0 : rail.width + Desk.gap)

            x: Theme.sideways(inset, width, root.width)
            y: rail.y + (Theme.portrait ? rail.height : 0)
            width: root.width - inset - Desk.margin
            height: root.height - y - Desk.margin
            teacher: root.teacher
        }
    }

    // Android and browsers let an app see only the files that their own pickers hand over.
    FileSheet {
        files: root.teacher.files
        open: files.open && !files.elsewhere && Qt.platform.os !== "android" && Qt.platform.os !== "wasm"
    }

    Loader {
        Component.onCompleted: {
            if (Qt.platform.os === "android")
                setSource("qrc:/android/SystemPicker.qml", {
                    files: root.teacher.files
                });
        }
    }

    NameSheet {
        dialog: root.teacher.dialog
    }

    ChoiceSheet {
        dialog: root.teacher.dialog
    }

    MessageSheet {
        dialog: root.teacher.dialog
    }
}
