pragma ComponentBehavior: Bound
import QtQuick
import Numberyard.Squad.Model
import Numberyard.Ui

// A match as one seat sees it: the board, the camps, the referee and the scenes.
Item {
    id: root

    required property SquadBoard squadBoard
    required property SquadPlay play
    required property string winner
    // In place of the referee's own words.
    required property string account
    property bool paused: false
    property bool replaying: false
    // It makes a MatchKeys.
    property alias keys: keys.sourceComponent

    readonly property int scene: play.scene
    readonly property bool tied: play.phase === SquadPlay.Tie && scene === SquadPlay.None && !replaying
    readonly property bool over: play.phase === SquadPlay.Over && scene === SquadPlay.None
    readonly property bool moving: play.phase === SquadPlay.Moving && !replaying
    property string countdown: replaying ? "" : play.countdown

    signal sounded(string name)

    component SideCamp: Camp {
        required property rect place

        x: place.x
        y: place.y
        width: place.width
        height: place.height
        squad: root.squadBoard.squad
        fallen: root.squadBoard.fallen
        toMove: root.moving && root.play.turn === side
    }

    objectName: "matchScreen"
    onTiedChanged: Feedback.screenChanged()

    PlayLayout {
        id: layout

        width: root.width
        height: root.height
        columns: root.squadBoard.columns
        rows: root.squadBoard.rows
        keysHeight: (keys.item as MatchKeys)?.needed ? keys.height : 0
        pad: Theme.lowReach ? Qt.size(pad.width, pad.height) : Qt.size(0, 0)
    }

    // Drawn ahead of time, or the first duel would miss its opening beat.
    Art {
        id: arena

        visible: false
        name: "squad/effects/arena"
        width: Math.round(Math.min(root.width - 2 * Theme.margin, 112 * Theme.unit))
        height: Math.round(600 * width / 1100)
    }

    SideCamp {
        side: "blue"
        name: root.play.blueName
        place: layout.blue
        thinking: root.play.thinking && !root.paused
    }

    SideCamp {
        side: "red"
        name: root.play.twoPlayers ? qsTr("Red") : qsTr("You")
        place: layout.red
        // A pad takes its place.
        visible: !(root.tied && root.play.twoPlayers && !Theme.portrait && !Theme.lowReach)
    }

    Board {
        id: board

        x: layout.board.x
        y: layout.board.y
        cell: layout.cell
        rim: layout.rim
        board: root.squadBoard
        interactive: root.enabled && (root.moving || root.play.phase === SquadPlay.SetUp) && !root.replaying && !root.play.waiting
        covered: root.paused && root.play.phase === SquadPlay.Reveal
        swayingSide: root.scene !== SquadPlay.None ? "" : root.play.twoPlayers ? root.play.turn : "red"
        winner: root.over ? root.winner : ""
        coached: coach.visible
    }

    Lazy {
        active: root.play.pointer >= 0 && !root.replaying
        sourceComponent: GhostHand {
            objectName: "pointer"
            tip: Qt.point(board.x + board.rim + (root.play.pointer % board.columns + 0.25) * board.cell, board.y + board.rim + (Math.floor(root.play.pointer / board.columns) + 0.45) * board.cell)
            glideTime: Theme.calm ? 0 : 300
        }
    }

    Referee {
        id: referee

        x: layout.talk.x
        y: layout.talk.y + (Theme.portrait || !coach.visible ? 0 : coach.height + Theme.margin)
        width: layout.talk.width
        height: Math.min(layout.talk.bottom - y, Math.round((Theme.portrait ? 24 : 64) * Theme.unit))
        visible: coach.visible ? !Theme.portrait && layout.talk.height > 76 * Theme.unit : !(Theme.portrait && root.tied)
        pose: root.scene === SquadPlay.Duel || root.tied ? "whistle" : root.play.phase === SquadPlay.Over ? "cheer" : root.moving && root.squadBoard.selected < 0 ? "idle" : "point"
        text: root.account !== "" ? root.account : root.scene === SquadPlay.Duel ? qsTr("Duel!") : root.play.prompt
        warning: root.countdown
    }

    Spoken {
        text: referee.text + " " + root.countdown
    }

    // Beside the pause key, where nothing ever covers it.
    Clock {
        x: layout.placed(Theme.chrome + Theme.margin, width)
        y: Math.round(Theme.lowReach ? root.height - height - Theme.unit : Theme.unit)
        seconds: root.play.seconds
    }

    Coach {
        id: coach

        x: layout.talk.x
        y: layout.talk.y
        width: layout.talk.width
        height: Math.min(layout.talk.height - (aside.text === "" ? 0 : aside.height), Math.round((Theme.portrait ? 30 : 46) * Theme.unit))
        visible: odds.total > 0
        odds: root.play.odds
    }

    // The referee's warning, for when the coach has taken his place.
    Countdown {
        id: aside

        x: coach.x
        y: coach.y + coach.height
        width: coach.width
        height: Math.round((Theme.portrait ? 6 : 12) * Theme.unit)
        text: coach.visible && !referee.visible ? root.countdown : ""
    }

    Lazy {
        id: keys

        x: layout.keys.x
        y: layout.keys.y
        width: Theme.portrait ? root.width - 2 * layout.edge : layout.column
    }

    CursorPad {
        id: pad

        visible: Theme.lowReach && board.interactive
        x: layout.padAt.x
        y: layout.padAt.y
        onSteered: (across, down) => board.steer(across, down)
        onPressed: board.tapCursor()
    }

    Repeater {
        model: !root.tied ? [] : root.play.twoPlayers ? ["red", "blue"] : ["red"]

        TiePad {
            required property int index
            required property string modelData
            readonly property int pads: root.play.twoPlayers ? 2 : 1

            upright: !Theme.portrait && !Theme.lowReach
            x: upright ? (pads === 1 ? layout.rightX : index === 0 ? Math.min(layout.leftX, layout.rightX) : Math.max(layout.leftX, layout.rightX)) : Math.round((root.width + Theme.margin) / 2 + (index - pads / 2) * (width + Theme.margin))
            y: layout.floor - height
            width: upright ? layout.column : Math.round(Math.min(60 * Theme.unit, (root.width - Theme.margin) / pads - Theme.margin))
            side: modelData
            secret: root.play.twoPlayers
            done: root.play.picked.includes(side)
            onPicked: weapon => root.play.pick(side, weapon)
        }
    }

    Lazy {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(board.y + (board.height - height) / 2)
        active: root.scene === SquadPlay.Duel
        sourceComponent: Duel {
            width: arena.width
            duel: root.play.duel
            paused: root.paused
            onSounded: name => root.sounded(name)
        }
    }

    Lazy {
        anchors.fill: board
        active: root.scene === SquadPlay.Flag && root.play.fallenFlag !== ""
        sourceComponent: FlagFall {
            side: root.play.fallenFlag
            paused: root.paused
        }
    }
}
