pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// Score, streak and progress. A kind word about a fact takes their place for a moment.
Item {
    id: root

    required property RaceModel race

    readonly property LaneModel lane: race.lane
    readonly property bool sprint: race.style === RaceModel.Sprint

    function progressText(): string {
        if (sprint)
            return String(race.train.remaining);
        return race.style === RaceModel.Survival ? String(lane.progress) : `${lane.progress}/${race.goal}`;
    }

    height: Theme.target

    KeyGrid {
        id: chips

        visible: !noteTime.running && !lamps.active
        anchors.verticalCenter: parent.verticalCenter
        width: root.width
        columns: 3

        Chip {
            objectName: "score"
            width: chips.cell
            badge: "star"
            name: qsTr("Score")
            text: root.lane.score
        }

        Chip {
            objectName: "streak"
            width: chips.cell
            badge: "flame"
            name: qsTr("Streak")
            text: root.lane.streak
        }

        Chip {
            objectName: "progress"
            width: chips.cell
            badge: root.sprint && !root.race.train.counted ? "clock" : "flag"
            name: root.sprint ? qsTr("Still to go") : qsTr("Progress")
            text: root.progressText()
            lively: !root.sprint
        }
    }

    Lazy {
        id: lamps

        active: root.sprint && root.race.trip.kind !== TripModel.Free
        visible: !noteTime.running
        anchors.verticalCenter: parent.verticalCenter
        width: root.width
        sourceComponent: Lamps {
            race: root.race
        }
    }

    Panel {
        visible: noteTime.running
        anchors.fill: parent
        radius: height / 2
        color: Qt.lighter(Theme.sun, 1.45)
        Accessible.role: Accessible.AlertMessage
        Accessible.name: note.text

        Caption {
            id: note

            objectName: "note"
            anchors.fill: parent
            anchors.leftMargin: Theme.margin
            anchors.rightMargin: Theme.margin
            textSize: Theme.small
        }
    }

    Timer {
        id: noteTime

        interval: 2200
    }

    Connections {
        target: root.lane

        function onNoted(text: string, mastered: bool): void {
            note.text = text;
            note.icon = mastered ? "star" : "practise";
            noteTime.restart();
        }

        function onNoteWithdrawn(): void {
            noteTime.stop();
        }

        function onRoundChanged(): void {
            noteTime.stop();
        }
    }
}
