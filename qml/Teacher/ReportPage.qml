pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Teacher.Model
import Numberyard.Ui

// The class grid, or what to reteach.
Item {
    id: root

    required property TeacherModel teacher
    readonly property ReportModel report: teacher.report
    readonly property bool anybody: report.pupils.length > 0
    property bool advising: false

    Empty {
        visible: root.teacher.group.pupils.length === 0
        text: qsTr("Add pupils, and let them play. Their answers will show here.")
    }

    Item {
        visible: root.anybody && !root.advising
        width: root.width
        height: bar.above

        Row {
            id: topics

            spacing: Theme.gap
            layoutDirection: Theme.direction
            ActionGroup.name: qsTr("Topic")

            Key {
                objectName: "previousTopic"
                icon: "previous"
                name: qsTr("Previous topic")
                onTapped: root.report.turn(-1)
            }

            Key {
                objectName: "topic"
                width: root.width - 2 * (Theme.target + topics.spacing)
                text: root.report.topic + "  ·  " + root.report.codes
                onTapped: root.report.chooseTopic()
            }

            Key {
                objectName: "nextTopic"
                icon: "next"
                name: qsTr("Next topic")
                onTapped: root.report.turn(1)
            }
        }

        // Made only once its size is known, or its hundreds of marks would be drawn up for every step.
        Lazy {
            id: grid

            y: topics.height + Theme.gap
            width: root.width
            height: parent.height - y
            active: width > 0 && height > 0
            sourceComponent: ClassGrid {
                width: grid.width
                height: grid.height
                pupils: root.report.pupils
                rows: root.report.rows
                standings: root.report.standings
            }
        }
    }

    Lazy {
        active: root.anybody && root.advising
        width: root.width
        height: bar.above
        sourceComponent: Reteaching {
            report: root.report
        }
    }

    ActionBar {
        id: bar

        visible: root.anybody
        count: 3

        BarKey {
            objectName: "advise"
            primary: true
            icon: root.advising ? "grid" : "bulb"
            text: root.advising ? qsTr("Class grid") : qsTr("What to reteach")
            onTapped: root.advising = !root.advising
        }

        BarKey {
            objectName: "spreadsheet"
            icon: "export"
            text: qsTr("Spreadsheet")
            onTapped: root.report.saveSpreadsheet()
        }

        BarKey {
            objectName: "parentPages"
            icon: "worksheet"
            text: qsTr("Pages for parents")
            onTapped: root.report.saveParentPages()
        }
    }
}
