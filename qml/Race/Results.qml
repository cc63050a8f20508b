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
    property int kind: TripModel.Free
    property bool won: false
    property string emblem
    property string topic
    property string nextTitle
    readonly property bool onTrip: kind !== TripModel.Free
    readonly property bool raced: !onTrip || style !== RaceModel.Sprint

    signal homeWanted

    function keep(): void {
        if (!waiting)
            return;
        const trip = race.trip;
        style = race.style;
        practice = race.practice;
        kind = trip.kind;
        won = trip.won;
        // A placement has no station but the one that it leads to.
        emblem = kind === TripModel.Placement ? trip.nextEmblem : trip.emblem;
        topic = kind === TripModel.Placement ? trip.nextTitle : trip.topicName;
        nextTitle = trip.nextTitle;
    }

    function headline(): string {
        if (kind === TripModel.Placement)
            return qsTr("Here is your station!");
        if (kind === TripModel.Learn)
            return qsTr("You built it!");
        if (kind === TripModel.Prove)
            return won ? qsTr("The station is yours!") : qsTr("A little more practice!");
        if (kind === TripModel.Challenge && won)
            return qsTr("On to new country!");
        if (practice)
            return qsTr("Good practice!");
        if (summary.medal === "none")
            return qsTr("Good try!");
        if (style === RaceModel.Endurance)
            return summary.medal === "gold" ? qsTr("You won!") : summary.medal === "silver" ? qsTr("Second place!") : qsTr("You made it!");
        return style === RaceModel.Sprint ? qsTr("What a journey!") : qsTr("What a drive!");
    }

    title: headline()
    celebrating: raced ? summary.medal !== "none" || practice : won
    info: raced ? figures : prize
    controls: Column {
        spacing: Theme.gap

        Caption {
            objectName: "nextTrip"
            visible: !root.race.assigned && root.nextTitle !== "" && root.kind !== TripModel.Placement
            width: parent.width
            height: Math.round(4.5 * Theme.unit)
            icon: "next"
            text: root.nextTitle
        }

        ResultsKeys {
            game: root.race
            width: parent.width
            menu.icon: root.onTrip ? "train" : "settings"
            menu.name: root.onTrip ? qsTr("My railway") : qsTr("Choose another race")
            side.icon: root.onTrip ? "again" : "practise"
            side.text: root.nextTitle !== "" && root.kind !== TripModel.Placement ? qsTr("Again") : !root.onTrip && root.summary.toPractise.length > 0 ? qsTr("Practise") : ""
            main.icon: root.nextTitle === "" ? "again" : "play"
            main.text: root.nextTitle === "" ? qsTr("Race again") : qsTr("Go")
            onHomeWanted: root.homeWanted()
            onMenuWanted: root.onTrip ? root.race.railwayWanted() : root.race.showSetUp()
            onSideWanted: root.onTrip ? root.race.travelAgain() : root.race.practise()
            onMainWanted: !root.onTrip ? root.race.start() : root.nextTitle === "" ? root.race.travelAgain() : root.race.travelOn()
        }
    }
    onWaitingChanged: keep()

    Connections {
        target: root.race

        function onSummaryChanged(): void {
            root.keep();
        }
    }

    Component {
        id: figures

        ResultsFigures {
            summary: root.summary
            style: root.style
            practice: root.practice
        }
    }

    Component {
        id: prize

        TripResults {
            kind: root.kind
            won: root.won
            emblem: root.emblem
            topic: root.topic
        }
    }
}
