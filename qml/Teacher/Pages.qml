pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Loading
import Numberyard.Teacher.Model
import Numberyard.Ui

// Whichever of the desk's pages is in front.
Lazy {
    id: root

    required property TeacherModel teacher
    // By Navigation.Page.
    readonly property list<Component> pages: [todayPage, workPage, gridPage, progressPage, planPage, classPage, roomPage, offerPage, printPage, dataPage]

    large: true
    sourceComponent: {
        if (teacher.importing.previewing)
            return importPage;
        if (teacher.newYear.open)
            return newYearPage;
        if (teacher.navigation.pupil !== "")
            return pupilPage;
        return teacher.editor.open ? editorPage : pages[teacher.navigation.page];
    }
    onItemChanged: Feedback.screenChanged()

    Component {
        id: todayPage

        TodayPage {
            teacher: root.teacher
        }
    }

    Component {
        id: workPage

        WorkPage {
            teacher: root.teacher
        }
    }

    Component {
        id: gridPage

        GridPage {
            teacher: root.teacher
        }
    }

    Component {
        id: progressPage

        ProgressPage {
            teacher: root.teacher
        }
    }

    Component {
        id: planPage

        PlanPage {
            teacher: root.teacher
        }
    }

    Component {
        id: editorPage

        EditorPage {
            editor: root.teacher.editor
            room: root.teacher.devices.room
        }
    }

    Component {
        id: pupilPage

        PupilPage {
            teacher: root.teacher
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
        id: newYearPage

        NewYearPage {
            year: root.teacher.newYear
        }
    }

    Component {
        id: roomPage

        RoomPage {
            devices: root.teacher.devices
        }
    }

    Component {
        id: offerPage

        OfferPage {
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
            visiting: root.teacher.devices.room.visiting
        }
    }
}
