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
    property int style
    property bool practice: false

    signal homeWanted

    function headline(): string {
        if (practice)
            return qsTr("Good practice!");
        if (summary.medal === "none")
            return qsTr("Good try!");
        if (style === RaceModel.Endurance)
            return summary.medal === "gold" ? qsTr("You won!") : summary.medal === "silver" ? qsTr("Second place!") : qsTr("You made it!");
        return style === RaceModel.Sprint ? qsTr("What a journey!") : qsTr("What a drive!");
    }

    title: headline()
    celebrating: summary.medal !== "none" || practice
    info: ResultsFigures {
        summary: root.summary
        style: root.style
        practice: root.practice
    }
    controls: ResultsKeys {
        menu.icon: "settings"
        menu.name: qsTr("Choose another race")
        side.icon: "practise"
        side.text: root.summary.toPractise.length > 0 ? qsTr("Practise") : ""
        main.icon: "again"
        main.text: qsTr("Race again")
        onHomeWanted: root.homeWanted()
        onMenuWanted: root.race.showSetUp()
        onSideWanted: root.race.practise()
        onMainWanted: root.race.start()
    }
    onWaitingChanged: {
        if (waiting) {
            style = race.style;
            practice = race.practice;
        }
    }
}
