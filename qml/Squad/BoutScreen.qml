pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Squad.Model
import Numberyard.Ui

// A rung of the ladder: the rival and its words, the two queues, the tally chart, and the weapons.
Item {
    id: root

    required property SquadModel squad
    required property bool peeking
    required property string lastWords

    readonly property SquadLadder ladder: squad.ladder
    readonly property listCard rival: ladder.rivals[ladder.rung]
    readonly property int edge: Theme.margin
    readonly property int floor: height - (Theme.lowReach ? Theme.chrome + Theme.unit : edge)
    readonly property int span: Math.min(width - 2 * edge, 150 * Theme.unit)
    readonly property int start: (width - span) / 2

    signal resultsWanted

    objectName: "boutScreen"

    // Drawn ahead of time, or the first duel would miss its opening beat.
    Art {
        id: arena

        visible: false
        name: "squad/effects/arena"
        width: Math.round(Math.min(root.width - 2 * Theme.margin, 104 * Theme.unit))
        height: Math.round(600 * width / 1100)
    }

    Bubble {
        id: bubble

        x: portrait.x + portrait.width + Theme.margin
        y: portrait.y + Math.round(2 * Theme.unit)
        width: root.width - portrait.x - x
        height: portrait.height - Math.round(5 * Theme.unit)
        speakerBelow: false

        Label {
            id: name

            objectName: "stage"
            x: Theme.gap
            y: Math.round(0.5 * Theme.unit)
            width: bubble.width - 2 * x
            height: Math.round(5 * Theme.unit)
            text: root.rival.text + " · " + root.ladder.stage
            size: 2.9
            color: Theme.softInk
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }

        Label {
            objectName: "prompt"
            x: name.x
            y: name.y + name.height
            width: name.width
            height: bubble.height - y - Theme.unit
            text: root.peeking ? root.lastWords : root.ladder.speech
            size: 3.9
            fitted: true
            horizontalAlignment: Text.AlignHCenter

            Spoken {
                text: (root.ladder.marking ? `${Names.of("blue")}: ${Names.of(root.ladder.poses[1])}. ` : "") + root.ladder.speech
                when: !root.ladder.duelling
            }
        }
    }

    Art {
        id: portrait

        x: Math.round(Theme.portrait ? root.edge : Math.max(23 * Theme.unit, (root.width - 104 * Theme.unit) / 2))
        y: Math.round(Theme.portrait && !Theme.lowReach ? Theme.chrome + Theme.unit : Theme.unit)
        width: Math.round((Theme.portrait ? 28 : 25) * Theme.unit)
        height: width
        name: root.rival.picture + (root.ladder.standing[1] === 0 ? "-beaten" : "")
    }

    Repeater {
        model: ["red", "blue"]

        Queue {
            required property int index
            required property string modelData

            x: index === 0 ? root.start : root.width / 2
            y: Math.round(portrait.y + portrait.height + (chart.y - portrait.y - portrait.height - height) / 2)
            width: root.span / 2
            height: Math.min(28 * Theme.unit, chart.y - portrait.y - portrait.height - Theme.unit)
            side: modelData
            pose: root.ladder.poses[index]
            squad: root.ladder.squads[index]
            standing: root.ladder.standing[index]
        }
    }

    TallyChart {
        id: chart

        x: Theme.flipped && !Theme.portrait ? root.width - root.start - width : root.start
        y: (Theme.portrait ? pad.y - Theme.gap : root.floor) - height
        width: Theme.portrait ? root.span : root.span - pad.width - Theme.gap
        height: head + edge + Math.round([24, 27, Theme.lowReach ? 28.5 : 32][lines - 1] * Theme.unit)
        ladder: root.ladder
    }

    // So that the lawn does not show through the pad while it rests.
    Panel {
        anchors.fill: pad
        color: Theme.softInk
    }

    TiePad {
        id: pad

        x: Theme.portrait ? Math.round((root.width - width) / 2) : Theme.flipped ? root.start : root.width - root.start - width
        y: root.floor - height
        width: Math.round((Theme.portrait ? (Theme.lowReach ? 50 : 60) : 46) * Theme.unit)
        visible: !root.peeking
        enabled: root.ladder.picking
        opacity: enabled ? 1 : 0.5
        side: "red"
        secret: false
        done: false
        prompt: qsTr("Pick a weapon.")
        onPicked: weapon => root.ladder.choose(chart.weapons.indexOf(weapon))
    }

    MainKey {
        objectName: "showResults"
        visible: root.peeking
        anchors.fill: pad
        icon: "star"
        text: qsTr("Results")
        ActionGroup.name: text
        onTapped: root.resultsWanted()
    }

    Lazy {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(Math.max(Theme.unit, chart.y - height - Theme.unit))
        active: root.ladder.duelling
        sourceComponent: Duel {
            width: arena.width
            duel: root.ladder.duel
            paused: root.squad.paused
            onSounded: name => root.squad.cue(name)
        }
    }
}
