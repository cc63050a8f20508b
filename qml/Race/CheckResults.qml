pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// The end of the tables check: the score out of 25, those before it, and the facts that were missed.
ResultsSheet {
    id: root

    required property RaceModel race

    signal homeWanted

    objectName: "checkResults"
    title: qsTr("%1 out of 25").arg(race.check.score)
    delay: 300
    info: Column {
        id: body

        spacing: Theme.gap

        Label {
            objectName: "checkHistoryTitle"
            width: body.width
            height: Math.round(4.5 * Theme.unit)
            text: qsTr("Your scores so far")
            color: Theme.softInk
            fitted: true
            horizontalAlignment: Text.AlignHCenter
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            layoutDirection: Theme.direction

            // For everyone who sits it: the check has no pass mark.
            Medal {
                id: rosette

                width: height
                height: Math.round(25 * Theme.unit)
                medal: root.race.check.score === 25 ? "gold" : "none"
            }

            CheckHistory {
                height: rosette.height
                room: body.width - rosette.width
                sittings: root.race.check.history
            }
        }

        Label {
            visible: root.race.check.missed.length > 0
            width: body.width
            height: Math.round(4 * Theme.unit)
            text: qsTr("To practise")
            color: Theme.softInk
            fitted: true
            horizontalAlignment: Text.AlignHCenter
        }

        Label {
            objectName: "checkMissed"
            visible: root.race.check.missed.length > 0
            width: body.width
            height: Math.round(Math.min(19, 6 + root.race.check.missed.length) * Theme.unit)
            // Each sum stays on one line.
            text: root.race.check.missed.map(fact => fact.split(" ").join("\u00a0")).join("      ")
            fitted: true
            horizontalAlignment: Text.AlignHCenter
        }
    }
    controls: ResultsKeys {
        game: root.race
        menu.icon: "settings"
        menu.name: qsTr("Back to the menu")
        // Enter has been ending question after question, and one more must not skip the score.
        main.primary: false
        main.icon: "again"
        main.text: qsTr("Try again")
        onHomeWanted: root.homeWanted()
        onMenuWanted: root.race.showSetUp()
        onMainWanted: root.race.startCheck()
    }
}
