pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// A race in play: the world, with the header and question above its stage and the pad below.
Item {
    id: root

    required property RaceModel race
    // False while the world is frozen.
    required property bool running

    // A rod is tall, so a race with beads has a tall card throughout.
    readonly property bool hasBeads: race.trip.kind === TripModel.Free && (race.setUp.display === "beads" || race.setUp.display === "mix")
    readonly property real questionHeight: Math.round(((Theme.portrait ? 28 : 23) + (race.lane.pictured ? (Theme.portrait ? 14 : 8) : hasBeads ? 9 : 0)) * Theme.unit)
    readonly property real questionWidth: Math.round((Theme.portrait ? 96 : (width > 160 * Theme.unit ? 86 : 77) + (race.lane.pictured && !instruments ? 30 : 0)) * Theme.unit)
    readonly property bool instruments: race.style === RaceModel.Sprint && race.trip.kind === TripModel.Free
    readonly property rect questionArea: Qt.rect(Math.round((width - questionWidth) / 2), question.y, questionWidth, questionHeight)
    readonly property real stageTop: question.y + questionHeight + Theme.gap
    readonly property rect stage: Qt.rect(Theme.margin, stageTop, width - 2 * Theme.margin, pad.y - stageTop - Theme.gap)

    Connections {
        target: root.race

        // Every round gets a fresh world, so that nobody is seen running back to the start.
        function onRoundChanged(): void {
            world.rebuild();
        }
    }

    Component {
        id: rivalScene

        RivalScene {
            race: root.race
            stage: root.stage
            running: root.running
        }
    }

    Component {
        id: sprintScene

        SprintScene {
            race: root.race
            stage: root.stage
            questionArea: root.questionArea
            instruments: root.instruments
            running: root.running
        }
    }

    Lazy {
        id: world

        anchors.fill: parent
        sourceComponent: root.race.style === RaceModel.Sprint ? sprintScene : rivalScene
    }

    RaceHeader {
        // On a phone the corners' keys are larger than their share: one on one side, and two on the other.
        readonly property int corner: Theme.target + Math.round(Theme.unit)
        readonly property int room: root.width - 2 * Theme.margin - 3 * corner

        x: Math.round((root.width - width) / 2 + (Theme.flipped ? 1 : -1) * Math.max(0, width + corner - room) / 2)
        y: Theme.margin
        width: Math.min(room, Math.round((Theme.portrait ? 58 : 64) * Theme.unit))
        race: root.race
    }

    LaneCard {
        id: question

        // Hidden in a pause, or the pause would be thinking time.
        visible: root.race.lane.phase !== LaneModel.Waiting && root.running
        x: Math.round((root.width - width) / 2)
        y: Theme.chrome + Theme.gap
        // A correction borrows its room from the world.
        width: explaining ? Math.min(root.width - 2 * Theme.margin, Math.round(124 * Theme.unit)) : root.questionWidth
        height: explaining ? Math.round(Math.min((Theme.portrait ? 70 : 52) * Theme.unit, pad.y - y - Theme.margin)) : root.questionHeight
        lane: root.race.lane
    }

    Countdown {
        visible: count >= 0 && !root.race.paused
        x: Math.round((root.width - width) / 2)
        y: question.y
        height: root.questionHeight
        count: root.race.count
    }

    Lazy {
        active: root.race.count >= 0 && !root.race.paused
        x: Theme.margin
        y: pad.y
        width: pad.width
        height: pad.height
        z: 1
        sourceComponent: Aims {
            race: root.race
        }
    }

    AnswerPad {
        id: pad

        visible: root.race.count < 0
        x: Theme.margin
        y: root.height - height - (Theme.lowReach ? Theme.chrome + Theme.gap : Theme.margin)
        width: root.width - 2 * x
        lane: root.race.lane
    }

    Key {
        objectName: "notYet"
        visible: root.race.trip.kind === TripModel.Placement && root.race.lane.phase !== LaneModel.Waiting && root.running
        x: Theme.lowReach ? Math.round((root.width - width) / 2) : Theme.flipped ? Theme.margin : root.width - width - Theme.margin
        y: Theme.lowReach ? root.height - Theme.chrome : pad.y - height - Theme.gap
        width: Math.round(28 * Theme.unit)
        height: Math.max(Theme.target, Math.round((Theme.lowReach ? 0 : 10) * Theme.unit))
        color: Theme.sun
        icon: "next"
        //: The child passes over a question that they have not been taught.
        text: qsTr("Not yet")
        ActionGroup.name: text
        onTapped: root.race.lane.give("")
    }
}
