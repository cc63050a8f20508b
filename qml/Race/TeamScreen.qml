pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Race.Model
import Numberyard.Ui

// Teams and the Class train in play: the questions in a row, the world under them, and a pad below each.
Item {
    id: root

    required property RaceModel race
    // False while the world is frozen.
    required property bool running

    readonly property TeamModel team: race.team
    readonly property bool byTrain: race.players === RaceModel.ClassTrain

    readonly property real laneWidth: Math.floor((width - 2 * Theme.margin + Theme.gap) / Math.max(1, team.count) - Theme.gap)
    readonly property real cardsY: Theme.chrome + Theme.gap
    readonly property real cardHeight: Math.round((Theme.lowReach && !Theme.portrait ? 22 : 26) * Theme.unit)
    readonly property real padsBottom: height - (Theme.lowReach ? Theme.chrome + Math.round(0.3 * Theme.unit) : Theme.margin)
    // Narrow lanes need more rows of keys.
    readonly property real padHeight: Math.min(Math.floor(padsBottom - height / 2), Math.round((laneWidth > 59 * Theme.unit ? 27 : laneWidth > 29.5 * Theme.unit && !Theme.portrait ? 39 : 58) * Theme.unit))
    readonly property real stageTop: cardsY + cardHeight
    readonly property rect stage: Qt.rect(Theme.margin, stageTop, width - 2 * Theme.margin, padsBottom - padHeight - stageTop - Math.round(Theme.unit))

    Connections {
        target: root.race

        // Every round gets a fresh world, so that nobody is seen running back to the start.
        function onRoundChanged(): void {
            world.rebuild();
        }
    }

    Component {
        id: tracks

        TeamTracks {
            team: root.team
            stage: root.stage
            laneWidth: root.laneWidth
            running: root.running
        }
    }

    Component {
        id: train

        SprintScene {
            race: root.race
            stage: root.stage
            questionArea: Qt.rect(root.width / 2, 0, 0, 0)
            instruments: false
            running: root.running
        }
    }

    Lazy {
        id: world

        anchors.fill: parent
        sourceComponent: root.byTrain ? train : tracks
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.margin + Math.round((Theme.target - height) / 2)
        spacing: Theme.gap

        Chip {
            objectName: "progress"
            width: Math.round(18 * Theme.unit)
            badge: root.byTrain ? "flame" : "flag"
            name: qsTr("Right answers")
            text: root.byTrain ? root.team.right : `${root.team.right}/${root.team.count * root.race.goal}`
        }

        Chip {
            objectName: "record"
            visible: root.team.record > 0
            width: Math.round(18 * Theme.unit)
            color: root.team.right > root.team.record ? Theme.sun : Theme.card
            badge: "star"
            name: qsTr("Class record")
            text: Math.max(root.team.record, root.team.right)
        }

        Chip {
            visible: root.byTrain
            width: Math.round(18 * Theme.unit)
            badge: root.race.train.counted ? "flag" : "clock"
            name: qsTr("Still to go")
            text: root.race.train.remaining
            lively: false
        }
    }

    Repeater {
        model: root.team.count

        TeamLane {
            required property int index

            objectName: "lane-" + index
            x: Theme.margin + index * (root.laneWidth + Theme.gap)
            y: root.cardsY
            width: root.laneWidth
            height: root.padsBottom - y
            lane: root.team.lane(index)
            tone: Choices.laneTones[index]
            title: qsTr("Lane %1").arg(index + 1)
            cardHeight: root.cardHeight
            padHeight: root.padHeight
            timed: root.team.timed
            resting: root.team.turns && root.race.count < 0 && lane.phase === LaneModel.Waiting
            running: root.running
        }
    }

    Countdown {
        visible: count >= 0 && !root.race.paused
        x: Math.round((root.width - width) / 2)
        y: Math.round(root.stage.y + (root.stage.height - height) / 2)
        height: Math.round(23 * Theme.unit)
        count: root.race.count
    }
}
