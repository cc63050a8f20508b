pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Race.World
import Numberyard.Ui

// The track or the circuit, fed by the race, with the rivals' speech bubble over it.
Item {
    id: root

    required property RaceModel race
    required property rect stage
    required property bool running

    readonly property FieldModel field: race.field
    readonly property RacersWorld world: loader.item as RacersWorld

    Component {
        id: track

        TrackWorld {
            stage: root.stage
            running: root.running
            racing: root.field.racing
            expressions: root.field.expressions
            places: root.field.places
            goal: root.race.goal
            country: root.race.trip.kind === TripModel.Race || root.race.trip.kind === TripModel.Challenge ? root.race.trip.country : "meadow"
        }
    }

    Component {
        id: circuit

        CircuitWorld {
            stage: root.stage
            running: root.running
            racing: root.field.racing
            expressions: root.field.expressions
            places: root.field.places
            laps: root.field.laps
        }
    }

    Lazy {
        id: loader

        anchors.fill: parent
        sourceComponent: root.race.style === RaceModel.Survival ? circuit : track
    }

    SpeechBubble {
        shown: root.field.speaking
        room: root.stage
        speaker: root.world?.heads[root.field.speaker] ?? Qt.point(0, 0)
        pupil: root.world?.heads[0] ?? Qt.point(0, 0)
        rival: root.world?.heads[root.field.speaker === 1 ? 2 : 1] ?? Qt.point(0, 0)
        speakerRadius: root.world?.headRadius ?? 0
        who: root.field.speaker === 1 ? "swift" : "bot"
        name: root.field.speakerName
        expression: root.field.speechExpression
        text: root.field.speech
    }

    Connections {
        target: root.race.lane

        function onAnsweredRight(): void {
            root.world.hop();
        }
    }

    Connections {
        target: root.field

        function onLapped(racer: int): void {
            root.world.celebrate(racer);
        }
    }

    Connections {
        target: root.race

        function onSummaryChanged(): void {
            root.world.celebrate(0);
        }
    }
}
