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
    readonly property bool hasBeads: race.setUp.display === "beads" || race.setUp.display === "mix"
    readonly property real questionHeight: Math.round(((Theme.portrait ? 28 : 23) + (hasBeads ? 9 : 0)) * Theme.unit)
    readonly property rect questionArea: Qt.rect(question.x, question.y, question.width, questionHeight)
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
        width: Math.round((Theme.portrait ? 96 : root.width > 160 * Theme.unit ? 86 : 77) * Theme.unit)
        // A correction has a frame to show as well, and borrows the room from the world.
        height: root.questionHeight + (missed ? Math.round(((root.hasBeads ? 0 : 9) + (picture === LaneModel.Array ? 9 : 0)) * Theme.unit) : 0)
        lane: root.race.lane

        Spoken {
            when: question.phase === LaneModel.Asking
        }
    }

    Countdown {
        visible: count >= 0 && !root.race.paused
        x: Math.round((root.width - width) / 2)
        y: question.y
        height: root.questionHeight
        count: root.race.count
    }

    AnswerPad {
        id: pad

        x: Theme.margin
        y: root.height - height - (Theme.lowReach ? Theme.chrome + Theme.gap : Theme.margin)
        width: root.width - 2 * x
        lane: root.race.lane
        revealed: question.settled ? root.race.lane.answer : -1
    }
}
