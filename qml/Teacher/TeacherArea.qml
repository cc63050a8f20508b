pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Teacher.Model
import Numberyard.Ui

// The teacher's area: its tabs, the page that is open, and its dialogs.
TeacherFrame {
    id: root

    required property TeacherModel teacher
    required property Preferences preferences
    readonly property bool free: teacher.dialog.kind === DialogModel.None && !teacher.files.open
    readonly property bool importing: teacher.importing.previewing

    function showLessons(): void {
        tabs.current = tabs.glyphs.indexOf("lesson");
    }

    function closeDialog(): bool {
        if (teacher.dialog.cancel() || teacher.files.cancel())
            return true;
        const reports = page.item as ReportPage;
        if (reports?.advising) {
            reports.advising = false;
            return true;
        }
        const deep = importing || teacher.pupil.open;
        teacher.importing.cancel();
        teacher.pupil.show();
        return deep;
    }

    busy: teacher.dialog.kind === DialogModel.Busy || teacher.devices.knocks.length > 0

    Item {
        anchors.fill: parent
        enabled: root.free

        Key {
            id: classKey

            objectName: "chooseClass"
            anchors.horizontalCenter: parent.horizontalCenter
            y: Theme.margin
            width: Math.round(56 * Theme.unit)
            icon: "pupils"
            text: root.teacher.group.name || qsTr("New class")
            textSize: 4
            ActionGroup.name: qsTr("Class")
            onTapped: root.teacher.group.name === "" ? root.teacher.group.addClass() : root.teacher.group.chooseClass()
        }

        Tabs {
            id: tabs

            x: Theme.sideways(Theme.margin, width, root.width)
            y: classKey.y + classKey.height + Theme.margin
            width: Theme.portrait ? root.width - 2 * Theme.margin : Math.round(21 * Theme.unit)
            height: Theme.portrait ? Math.round(13 * Theme.unit) : root.height - y - Theme.margin
            onChosen: {
                root.teacher.importing.cancel();
                root.teacher.pupil.show();
            }
        }

        Lazy {
            id: page

            readonly property real inset: Theme.margin + (Theme.portrait ? 0 : tabs.width + Math.round(3 * Theme.unit))

            x: Theme.sideways(inset, width, root.width)
            y: Theme.portrait ? tabs.y + tabs.height + Math.round(3 * Theme.unit) : tabs.y
            width: root.width - inset - Theme.margin
            height: root.height - y - Theme.margin
            large: true
            sourceComponent: root.importing ? importPage : root.teacher.pupil.open ? pupilPage : [classPage, roomPage, lessonPage, offerPage, reportPage, printPage, dataPage][tabs.current]
            onItemChanged: Feedback.screenChanged()
        }
    }

    Component {
        id: classPage

        ClassPage {
            teacher: root.teacher
        }
    }

    Component {
        id: importPage

        ImportPage {
            importing: root.teacher.importing
        }
    }

    Component {
        id: pupilPage

        PupilPage {
            pupil: root.teacher.pupil
        }
    }

    Component {
        id: roomPage

        RoomPage {
            devices: root.teacher.devices
        }
    }

    Component {
        id: lessonPage

        LessonPage {
            room: root.teacher.devices.room
            plan: root.teacher.plan
        }
    }

    Component {
        id: offerPage

        OfferPage {
            teacher: root.teacher
        }
    }

    Component {
        id: reportPage

        ReportPage {
            teacher: root.teacher
        }
    }

    Component {
        id: printPage

        PrintPage {
            printing: root.teacher.printing
        }
    }

    Component {
        id: dataPage

        DataPage {
            moving: root.teacher.moving
        }
    }

    // Android and browsers let an app see only the files that their own pickers hand over.
    FileSheet {
        files: root.teacher.files
        open: files.open && Qt.platform.os !== "android" && Qt.platform.os !== "wasm"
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

    Chrome {
        preferences: root.preferences
        available: root.free
        leading: Key {
            objectName: "lockTeacher"
            icon: "lock"
            name: qsTr("Lock, and go back to the games")
            onTapped: root.closed()
        }
    }
}
