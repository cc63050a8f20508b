pragma ComponentBehavior: Bound

import QtQuick
import Numberyard.Kit
import Numberyard.Race.Model
import Numberyard.Ui

// Learn: the child builds the question's picture, answers from it, and sees how it is done. There is no clock.
Item {
    id: root

    required property RaceModel race
    readonly property LaneModel lane: race.lane
    readonly property bool asking: lane.phase === LaneModel.Asking
    readonly property bool building: asking && !board.bench.built
    readonly property real floor: height - (Theme.lowReach ? Theme.chrome + Theme.gap : Theme.margin)
    // The first picture is outlined from the start, and later ones when the child asks or has waited.
    property bool hinted: false

    objectName: "learnScreen"
    onBuildingChanged: {
        Feedback.screenChanged();
        if (asking && !building)
            race.playStar(1);
    }

    Binding {
        target: root.lane
        property: "building"
        value: root.building
    }

    Connections {
        target: root.lane

        function onAsked(): void {
            root.hinted = false;
            board.bench.clear();
        }
    }

    Connections {
        target: board.bench

        function onHandled(): void {
            root.lane.active();
            Feedback.keyTouched();
        }
    }

    Timer {
        interval: 15000
        running: root.building && !root.hinted && !root.race.paused
        onTriggered: root.hinted = true
    }

    Country {
        anchors.fill: parent
        name: root.race.trip.country
        horizon: 0.5 * root.height
    }

    Lamps {
        x: Math.round((root.width - width) / 2)
        y: Theme.margin + Math.round((Theme.target - height) / 2)
        width: Math.round((10 + 6 * root.race.goal) * Theme.unit)
        race: root.race
    }

    LaneCard {
        id: question

        visible: root.lane.phase !== LaneModel.Waiting
        x: Math.round((root.width - width) / 2)
        y: Theme.chrome + Theme.gap
        width: Math.min(board.width, Math.round((explaining ? 140 : 104) * Theme.unit))
        height: Math.round(explaining ? Math.min((Theme.portrait ? 80 : 66) * Theme.unit, root.floor - 17 * Theme.unit - y) : ((Theme.portrait ? 24 : 16) + (lane.pictured ? 7 : 0)) * Theme.unit)
        lane: root.lane
    }

    Workbench {
        id: board

        visible: root.asking
        x: Math.round((root.width - width) / 2)
        y: question.y + question.height + Theme.margin
        width: Math.min(root.width - 2 * Theme.margin, Math.round(150 * Theme.unit))
        height: root.floor - Math.max(pad.height, dials.height) - Theme.margin - Theme.lip - y
        bench.question: root.lane.question
        bench.enabled: root.building
        bench.outlined: root.hinted || root.race.trip.marks.length === 0
        Accessible.role: Accessible.Graphic
        Accessible.name: root.building ? qsTr("Build it!") : qsTr("Now answer.")

        Spoken {
            rank: Spoken.Prompt
        }

        // It shows where a finger should go next.
        GhostHand {
            objectName: "learnHand"
            visible: root.building && board.bench.outlined
            tip: visible && board.bench.width > 0 && board.bench.height > 0 && board.bench.dials.length > 0 ? board.bench.mapToItem(board, board.bench.nextSpot()) : Qt.point(board.width / 2, board.height)
            pressing: beat.down

            Timer {
                id: beat

                property bool down: false
                property int beats: 0

                interval: 700
                repeat: true
                running: parent.visible && !Theme.calm && beats < 40
                onTriggered: down = ++beats % 2 === 1
            }
        }
    }

    Dials {
        id: dials

        visible: root.building
        x: Math.round((root.width - width - hint.width - Theme.gap) / 2)
        y: root.floor - height
        bench: board.bench
        room: board.width - hint.width - Theme.gap
    }

    Key {
        id: hint

        objectName: "hint"
        visible: root.building
        x: dials.x + dials.width + Theme.gap
        y: root.floor - height
        width: height
        height: Math.max(Theme.target, Math.round(11 * Theme.unit))
        color: Theme.sun
        icon: "bulb"
        name: qsTr("Hint")
        textSize: 4
        ActionGroup.name: name
        onTapped: root.hinted = true
    }

    AnswerPad {
        id: pad

        visible: !root.building && root.lane.phase !== LaneModel.Waiting
        x: Theme.margin
        y: root.floor - height
        width: root.width - 2 * x
        lane: root.lane
    }
}
