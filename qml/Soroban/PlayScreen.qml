pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.GameKit
import Numberyard.Soroban.Model
import Numberyard.Ui

// A round in any mode: the task, the tutor, the abacus and the keys.
Item {
    id: root

    required property SorobanModel soroban

    readonly property SorobanBoard board: soroban.board
    readonly property TaskModel task: soroban.task
    // A pause stops a paper's clock, so it must not be time to work.
    readonly property bool covered: soroban.paused && task.mode === TaskModel.Paper
    readonly property real abacusLeft: layout.leftFor(task.flashCard ? flashCard.width : abacus.width)
    readonly property bool dictating: task.dictated && soroban.stage === GameModel.Playing

    signal looksWanted
    signal handInWanted

    onDictatingChanged: Feedback.aloud = dictating
    Component.onCompleted: Feedback.aloud = dictating
    Component.onDestruction: Feedback.aloud = false

    PlayLayout {
        id: layout

        width: root.width
        height: root.height
        rods: root.board.rods
        tagHeight: abacus.tagHeight
        keys: Qt.size(keys.width, keys.height)
        touchesBeads: !root.task.keypad
        talks: !root.task.written
        slip: slip.active ? slip.width : 0
    }

    Room {
        width: root.width
        height: root.height
        horizon: layout.bottom - Math.round((Theme.portrait ? 12 : 19) * Theme.unit)
    }

    // Where the desk would otherwise be bare.
    Art {
        readonly property real spare: layout.keysAt.x - root.abacusLeft - abacus.width

        visible: !Theme.portrait && !root.task.keypad && root.board.finger === "" && spare > width
        name: "soroban/room/bonsai"
        x: layout.placed(layout.keysAt.x - (spare + width) / 2, width)
        y: Math.round(layout.bottom - height - 5 * Theme.unit)
        width: Math.round(24 * Theme.unit)
        height: width
    }

    TaskCard {
        opacity: root.covered ? 0 : 1
        x: layout.card.x
        y: layout.card.y
        width: layout.card.width
        height: layout.card.height
        task: root.task
        paper: root.soroban.paper
    }

    Spoken {
        text: root.task.headline
    }

    Spoken {
        text: root.task.reason + " " + root.task.instruction
        rank: Spoken.Prompt
    }

    // Not when it is flashed as beads, which are there to be read. The spaces tell a number from its repeat.
    Spoken {
        text: root.task.flashed + " ".repeat(root.task.flashIndex)
        when: root.task.flashCard
    }

    Talk {
        visible: layout.talks
        x: layout.placed(layout.beside ? Math.max(layout.edge, root.abacusLeft - layout.edge - width) : (root.width - width) / 2, width)
        y: layout.top
        width: Math.round(layout.beside ? Math.min(52 * Theme.unit, root.abacusLeft - 2 * layout.edge) : Math.min(root.width - 2 * layout.edge, 140 * Theme.unit))
        height: layout.beside ? layout.floor - y : layout.row
        upright: layout.beside
        task: root.task
    }

    BoardAbacus {
        id: abacus

        visible: !root.task.flashCard
        x: layout.placed(root.abacusLeft, width)
        y: Math.round(layout.bottom - height)
        roomWidth: layout.room.width
        roomHeight: layout.room.height
        frameRoom: layout.frameRoom
        soroban: root.soroban
    }

    // Where the soroban would be.
    Lazy {
        active: root.task.written && root.board.frameStrength === 0 && !root.board.interactive
        x: abacus.x + Math.round((abacus.width - width) / 2)
        y: layout.bottom - height
        sourceComponent: Tutor {
            height: Math.round(Math.min(0.8 * abacus.height, 1.2 * abacus.width))
            pose: "think"
        }
    }

    Lazy {
        id: slip

        active: root.task.rows.length > 0
        x: layout.placed(Math.max(layout.edge, root.abacusLeft - 2 * layout.edge - width), width)
        y: Math.round(Math.min(layout.bottom, layout.floor) - height)
        sourceComponent: ColumnSlip {
            opacity: root.covered ? 0 : 1
            task: root.task
            mostHeight: Math.min(layout.bottom, layout.floor) - layout.room.top - Theme.gap
        }
    }

    Lazy {
        id: flashCard

        active: root.task.flashCard
        x: layout.placed(root.abacusLeft, width)
        y: Math.round(layout.bottom - height)
        width: Math.round(Math.min(layout.room.width, 90 * Theme.unit))
        height: Math.round(Math.min(layout.room.height, width))
        sourceComponent: FlashCard {
            task: root.task
            hidden: root.soroban.paused
        }
    }

    Lazy {
        id: keys

        x: layout.placed(layout.keysAt.x, width)
        y: layout.keysAt.y
        sourceComponent: root.task.written ? writtenPad : root.task.keypad ? answerPad : toolKeys
    }

    Lazy {
        active: root.board.pointing && root.board.finger === "" && !root.soroban.paused
        sourceComponent: PointingHand {
            spot: Qt.point(abacus.x + abacus.lead.x + 0.2 * abacus.pitch, abacus.y + abacus.lead.y)
        }
    }

    // A presenter's clicker sends these.
    Shortcut {
        sequence: "PgDown"
        enabled: root.enabled
        onActivated: root.task.forward()
    }

    Shortcut {
        sequence: "PgUp"
        enabled: root.enabled
        onActivated: root.task.back()
    }

    Particles {
        id: petals

        pictures: ["soroban/room/petal", "soroban/room/petal", "common/effects/star"]
        lights: ["white", "white", Theme.sun]
        count: 18
        life: 1500
        gravity: 70 * Theme.unit
        spin: 400
    }

    Component {
        id: answerPad

        AnswerPad {
            task: root.task
        }
    }

    Component {
        id: writtenPad

        WrittenPad {
            soroban: root.soroban
            onHandInWanted: root.handInWanted()
        }
    }

    Component {
        id: toolKeys

        ToolKeys {
            soroban: root.soroban
            onLooksWanted: root.looksWanted()
        }
    }

    Connections {
        target: root.task

        function onSolved(): void {
            if (!Theme.calm)
                petals.burst(abacus.x + abacus.width / 2, abacus.y + 0.45 * abacus.height, 18, 80 * Theme.unit, 130);
        }
    }
}
