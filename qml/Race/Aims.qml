pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// Before the start: who the rivals are, and what each medal takes.
Item {
    id: root

    required property RaceModel race
    readonly property TripModel trip: race.trip
    readonly property bool byPlace: race.style === RaceModel.Endurance
    readonly property list<string> rivalNames: race.field.rivalNames

    function aimOf(medal: int): string {
        if (byPlace)
            return [qsTr("First"), qsTr("Second"), qsTr("Finish")][medal];
        return race.style === RaceModel.Sprint ? qsTr("Distance %1").arg(race.targets[medal]) : qsTr("%1 right").arg(race.targets[medal]);
    }

    function task(): string {
        if (trip.kind === TripModel.Placement)
            return qsTr("Let's find your station!");
        if (trip.kind === TripModel.Prove)
            return qsTr("Get %1 of %2 right").arg(trip.passMark).arg(race.goal);
        return trip.kind === TripModel.Challenge ? qsTr("Beat %1!").arg(rivalNames[trip.rival - 1]) : "";
    }

    objectName: "aims"

    Panel {
        id: card

        readonly property real cell: (width - 2 * Theme.gap) / (Theme.portrait || root.race.style === RaceModel.Sprint ? 3 : 5)

        anchors.centerIn: parent
        width: Math.min(root.width, Math.round((root.race.style === RaceModel.Sprint ? 96 : 140) * Theme.unit))
        height: Math.min(root.height, Math.round((Theme.portrait ? 24 : 13) * Theme.unit))
        Accessible.role: Accessible.StaticText
        Accessible.name: task.text

        Spoken {}

        Caption {
            id: task

            visible: text !== ""
            anchors.fill: parent
            anchors.margins: Theme.gap
            picture: root.trip.kind === TripModel.Prove ? "railway/icons/prove" : "railway/icons/race"
            text: root.task()
            textSize: Theme.heading
        }

        Flow {
            visible: !task.visible
            anchors.centerIn: parent
            width: card.width - 2 * Theme.gap + 1

            Repeater {
                model: 3

                Caption {
                    required property int index

                    objectName: "aim-" + index
                    width: Math.floor(card.cell)
                    height: Math.round(Math.min(10 * Theme.unit, card.height / (Theme.portrait ? 2 : 1) - Theme.unit))
                    picture: "common/medals/" + ["gold", "silver", "bronze"][index]
                    text: root.aimOf(index)
                }
            }

            Repeater {
                model: root.race.style === RaceModel.Sprint ? 0 : 2

                Item {
                    id: rival

                    required property int index

                    width: Math.floor((Theme.portrait ? 1.5 : 1) * card.cell)
                    height: Math.round(Math.min(10 * Theme.unit, card.height / (Theme.portrait ? 2 : 1) - Theme.unit))

                    Face {
                        id: face

                        x: Math.round(Theme.portrait ? 0.16 * rival.width : 0)
                        width: rival.height
                        height: width
                        who: rival.index === 0 ? "swift" : "bot"
                        expression: "happy"
                    }

                    Label {
                        objectName: "rivalName"
                        x: face.x + face.width + Math.round(Theme.unit)
                        width: rival.width - x
                        height: rival.height
                        text: root.rivalNames[rival.index]
                        fitted: true
                    }
                }
            }
        }
    }
}
