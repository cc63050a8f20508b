pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Loading
import Numberyard.Teacher.Model

// What about this child?
DeskPage {
    id: root

    required property TeacherModel teacher
    readonly property PupilModel pupil: teacher.pupil
    readonly property list<string> partNames: [qsTr("Overview"), qsTr("Topics"), qsTr("Rounds"), qsTr("Settings")]
    readonly property bool atAnswers: pupil.answers !== ""
    readonly property bool listing: atAnswers || pupil.part === PupilModel.Topics || pupil.part === PupilModel.Rounds

    title: pupil.name
    detail: atAnswers ? qsTr("Answers: %1").arg(pupil.answers) : pupil.detail
    picture: pupil.picture
    deep: true
    onWentBack: pupil.back()
    tools: DeskKey {
        objectName: "parentPage"
        visible: !root.pupil.guest
        icon: "file"
        text: qsTr("Page for a parent")
        onTapped: root.pupil.saveParentPage()
    }

    KeyFlow {
        id: parts

        width: root.width

        Repeater {
            model: root.pupil.guest ? 0 : root.partNames.length

            DeskKey {
                required property int index

                objectName: "part-" + index
                flat: true
                checkable: true
                checked: root.pupil.part === index && !root.atAnswers
                text: root.partNames[index]
                onTapped: root.pupil.part = index
            }
        }

        FindKey {
            visible: root.listing
            page: root.pupil
        }

        ExportKey {
            visible: root.listing
            onTapped: root.pupil.exportTable()
        }

        DeskKey {
            objectName: "reassign"
            visible: root.pupil.ofOneRound
            icon: "swap"
            text: qsTr("Somebody else played it")
            onTapped: root.pupil.reassign()
        }
    }

    Lazy {
        y: parts.height + Math.round(0.2 * Desk.em)
        width: root.width
        height: root.body.height - y
        sourceComponent: root.listing ? list : root.pupil.part === PupilModel.Overview ? overview : settings
    }

    Component {
        id: list

        DeskTable {
            model: root.pupil.table
            name: root.pupil.answers || root.partNames[root.pupil.part]
            hint: root.pupil.ofOneRound ? qsTr("Every answer of this round, in order.") : root.atAnswers ? qsTr("Tap an answer to see its whole round.") : qsTr("Tap a row to see its answers.")
        }
    }

    Component {
        id: overview

        PupilOverview {
            teacher: root.teacher
        }
    }

    Component {
        id: settings

        PupilSettings {
            teacher: root.teacher
        }
    }
}
