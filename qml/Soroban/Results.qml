pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Soroban.Model
import Numberyard.Ui

// The end of a lesson, a practice, a flash or a step of the road, and what to do next.
ResultsSheet {
    id: root

    required property SorobanModel soroban

    readonly property sorobanSummary summary: soroban.summary
    readonly property bool lesson: summary.mode === TaskModel.Lesson
    readonly property bool leadsOn: lesson || summary.nextStep !== ""

    signal homeWanted

    title: lesson ? qsTr("Lesson done!") : summary.medal === "none" ? qsTr("Good try!") : summary.medal === "gold" ? qsTr("Brilliant!") : qsTr("Good practice!")
    celebrating: summary.medal !== "none"
    delay: Theme.quick
    info: Column {
        spacing: Theme.gap

        Item {
            id: podium

            width: parent.width
            height: Math.round(36 * Theme.unit)

            Medal {
                anchors.horizontalCenter: parent.horizontalCenter
                width: height
                height: podium.height
                medal: root.summary.medal
            }

            Tutor {
                height: podium.height
                pose: root.celebrating ? "cheer" : "calm"
            }

            Figure {
                objectName: "score"
                anchors.right: parent.right
                y: Math.round(tidy.visible ? (podium.height - Theme.gap) / 2 - height : (podium.height - height) / 2)
                width: tidy.width
                glyph: "check"
                name: qsTr("Right first time")
                value: qsTr("%1 of %2").arg(root.summary.clean).arg(root.summary.tasks)
            }

            Figure {
                id: tidy

                objectName: "tidy"
                visible: root.summary.tidy >= 0
                anchors.right: parent.right
                y: Math.round((podium.height + Theme.gap) / 2)
                width: Math.round(0.28 * podium.width)
                glyph: "route"
                name: qsTr("With no detour")
                value: qsTr("%1 of %2").arg(root.summary.tidy).arg(root.summary.tasks)
            }
        }

        Label {
            visible: root.lesson
            width: parent.width
            height: Math.round(11 * Theme.unit)
            text: root.summary.idea
            size: 3.6
            fitted: true
            horizontalAlignment: Text.AlignHCenter
        }
    }
    controls: ResultsKeys {
        game: root.soroban
        menu.icon: "grid"
        menu.name: qsTr("Back to the menu")
        side.icon: "again"
        side.text: root.leadsOn ? qsTr("Again") : ""
        main.icon: root.leadsOn ? "next" : "again"
        main.text: root.lesson ? qsTr("Next lesson") : root.leadsOn ? qsTr("Next step") : qsTr("Again")
        onHomeWanted: root.homeWanted()
        onMenuWanted: root.soroban.showSetUp()
        onSideWanted: root.soroban.playAgain()
        onMainWanted: root.lesson ? root.soroban.learn(root.soroban.lessons.next.lessonId) : root.leadsOn ? root.soroban.takeStep(root.summary.nextStep) : root.soroban.playAgain()
    }
}
