pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// The end of a race, and what to do next.
ResultsSheet {
    id: root

    required property RaceModel race

    readonly property raceSummary summary: race.summary
    // Kept from the race that ended, since the card is still leaving when the next one begins.
    property string style
    property bool practice: false

    signal homeWanted

    function headline(): string {
        if (practice)
            return qsTr("Good practice!");
        if (summary.medal === "none")
            return qsTr("Good try!");
        if (style === "endurance")
            return summary.medal === "gold" ? qsTr("You won!") : summary.medal === "silver" ? qsTr("Second place!") : qsTr("You made it!");
        return style === "sprint" ? qsTr("What a journey!") : qsTr("What a drive!");
    }

    title: headline()
    celebrating: summary.medal !== "none" || practice
    info: ResultsFigures {
        summary: root.summary
        style: root.style
        practice: root.practice
    }
    controls: Row {
        id: keys

        readonly property real small: Math.round(12 * Theme.unit)
        readonly property real rest: width - 2 * (small + spacing)

        spacing: Theme.gap
        ActionGroup.name: qsTr("What next?")

        Key {
            objectName: "resultsHome"
            width: keys.small
            height: again.height
            icon: "home"
            name: qsTr("Home")
            textSize: 4
            onTapped: root.homeWanted()
        }

        Key {
            objectName: "changeRace"
            width: keys.small
            height: again.height
            icon: "settings"
            name: qsTr("Choose another race")
            textSize: 4
            onTapped: root.race.showSetUp()
        }

        Key {
            id: practise

            objectName: "practise"
            visible: root.summary.toPractise.length > 0
            width: Math.round(0.43 * keys.rest)
            height: again.height
            color: Theme.sun
            icon: "practise"
            text: qsTr("Practise")
            onTapped: root.race.practise()
        }

        MainKey {
            id: again

            objectName: "again"
            width: keys.rest - (practise.visible ? practise.width + keys.spacing : 0)
            icon: "again"
            text: qsTr("Race again")
            textSize: 4
            onTapped: root.race.start()
        }
    }
    onWaitingChanged: {
        if (waiting) {
            style = race.style;
            practice = race.practice;
        }
    }
}
